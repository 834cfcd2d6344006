import { readDice } from "#core/dice-expression/expression.ts";
import type { KeyContents } from "#features/adventures/rooms/model/keyContents.ts";
import type { Amount } from "#formats/treasure/find.ts";

export interface Rescaled {
  text: string;
  changes: { line: number; before: string; after: string }[];
}

/** In the key's own manner, whatever the locale. Three decimals would read as thousands, so they get a fourth. */
function written(value: number, grouped: boolean): string {
  return value
    .toLocaleString("en", { maximumFractionDigits: 4, useGrouping: grouped })
    .replace(/\.\d{3}$/, "$&0");
}

/** The span to replace and what goes there. Dice stay dice where a whole multiplier or a smaller coin allows. */
function scaled(figure: string, amount: Amount, factor: number): [start: number, end: number, words: string] {
  const { start, end, value, coin, withCoin } = amount;
  const dice = readDice(figure);
  const times = Number(((dice?.times ?? 0) * factor).toFixed(6));
  const withTimes = (by: number): string => figure.replace(/\s?[x×*].*/i, "") + (by === 1 ? "" : `×${by}`);
  if (times > 0 && Number.isInteger(times)) return [start, end, withTimes(times).replace(/^\((.*)\)$/, "$1")];
  const smaller = coin === "gp" ? "sp" : coin === "sp" && "cp";
  if (times > 0 && smaller && Number.isInteger(times * 10))
    return [withCoin.start, withCoin.end, `${withTimes(times * 10)} ${smaller}`];
  return [start, end, written(value * factor, value < 1000 || /\D/.test(figure))];
}

/** The key with every sum of treasure multiplied, and no other character changed. Prices and tolls stay. */
export function rescale({ text, rooms, generalFinds }: KeyContents, factor: number): Rescaled {
  const all = [...rooms.flatMap((room) => room.finds), ...generalFinds].sort((a, b) => a.offset - b.offset);
  const changes: Rescaled["changes"] = [];
  let result = "";
  let copied = 0;
  all.forEach(({ find: { amount, kind }, offset, line }, at) => {
    // In "20 gold coins worth 5 gp each", the first number is a count.
    const next = all[at + 1]?.find;
    const isCount =
      kind === "total" && next?.kind === "item" && next.times > 1 && next.times === amount?.value;
    if (!amount || kind === "price" || isCount) return;
    const [start, end, words] = scaled(
      text.slice(offset + amount.start, offset + amount.end),
      amount,
      factor,
    );
    const slice = (from: number, to: number): string => text.slice(offset + from, offset + to);
    const { withCoin } = amount;
    changes.push({
      line,
      before: slice(withCoin.start, withCoin.end),
      after: slice(withCoin.start, start) + words + slice(end, withCoin.end),
    });
    result += text.slice(copied, offset + start) + words;
    copied = offset + end;
  });
  return { text: result + text.slice(copied), changes };
}

/** The least factor of two significant digits that brings `treasure` up or down to `needed`. */
export function factorFor(needed: number, treasure: number): number {
  const step = 10 ** (Math.floor(Math.log10(needed / treasure)) - 1);
  return Number((Math.ceil(needed / treasure / step - 1e-9) * step).toPrecision(3));
}
