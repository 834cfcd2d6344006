import { batch } from "@preact/signals";
import { type Undo, undoAll } from "#data/index.ts";
import type { MarkedKey } from "#features/adventures/rooms/model/markedKey.ts";
import type { Line } from "#formats/room-key/lines.ts";
import { anchorsOf, linesOfStarts } from "#formats/room-key/roomStarts.ts";
import { roomStarts } from "./adventures.ts";

/** Says whether some lines start rooms, in place of anything said about them before. */
export function setRoomStarts(
  { adventure, contents }: MarkedKey,
  lines: readonly Line[],
  starts: boolean,
): Undo {
  const anchors = anchorsOf(contents.lines);
  const chosen = new Set<Line | undefined>(lines);
  const earlier = roomStarts.rows(adventure.id);
  const earlierLines = linesOfStarts(contents.lines, earlier);
  return batch(() => {
    const removed = earlier
      .filter((_, at) => chosen.has(earlierLines[at]))
      .map(({ id }) => roomStarts.remove(id));
    const added = lines.flatMap((line) => {
      const anchor = anchors.get(line);
      return anchor ? [roomStarts.add({ anchor, starts }, { parent: adventure.id })] : [];
    });
    return undoAll([...removed, ...added.map((id) => () => void roomStarts.remove(id))]);
  });
}

export function forgetRoomStart(id: string): Undo {
  return roomStarts.remove(id);
}
