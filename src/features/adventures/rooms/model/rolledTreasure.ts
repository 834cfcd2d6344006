import { sumGp } from "#core/coins/coins.ts";
import type { MarkedRoom } from "./markedKey.ts";

/** Dice that were tapped in a room. `next` is the word after them, which tells "2d6 gp" from "2d6 orcs". */
export interface RoomRoll {
  dice: string;
  next: string;
  total: number;
  average: number;
}

export function firstWord(text: string): string {
  return /\p{L}+/u.exec(text.slice(0, 40))?.[0] ?? "";
}

/** The room with each sum that was rolled in place of its average. A corrected sum stays as corrected. */
export function withRolls(room: MarkedRoom, keyText: string, rolls: readonly RoomRoll[]): MarkedRoom {
  if (rolls.length === 0) return room;
  const finds = room.finds.map((found) => {
    const { find, offset, gp, correction } = found;
    if (!find.average || gp === 0 || correction) return found;
    const written = keyText.slice(offset + find.start, offset + find.end + 40);
    const rolled = rolls.findLast(({ dice, next }) => {
      const at = written.indexOf(dice);
      return at >= 0 && at < find.end - find.start && firstWord(written.slice(at + dice.length)) === next;
    });
    if (!rolled?.average) return found;
    const scale = (figure: number): number => sumGp([(figure * rolled.total) / rolled.average]);
    // In "1d4 gems worth 50 gp each" the dice count the things; in "a gem worth 1d4×50 gp" they do not.
    const countsThem =
      find.kind === "coins" ||
      !keyText
        .slice(offset + (find.amount?.withCoin.start ?? 0), offset + (find.amount?.withCoin.end ?? 0))
        .includes(rolled.dice);
    const count = countsThem ? scale(find.count) : find.count;
    return { ...found, gp: scale(gp), find: { ...find, average: false, gp: scale(find.gp), count } };
  });
  return {
    ...room,
    finds,
    gp: sumGp([room.gp, ...finds.map(({ gp }, at) => gp - (room.finds[at]?.gp ?? 0))]),
  };
}
