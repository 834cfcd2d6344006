import { batch } from "@preact/signals";
import type { Row } from "#core/records/kind.ts";
import { type Undo, undoAll, updateWithUndo } from "#data/index.ts";
import type { Correction } from "#features/adventures/library/model/adventure.ts";
import { corrections } from "#features/adventures/library/store/adventures.ts";
import { ADDED, correctionTo, type RoomRow } from "#features/adventures/rooms/model/corrections.ts";
import type { MarkedKey, MarkedRoom } from "#features/adventures/rooms/model/markedKey.ts";
import type { TreasureRow } from "#formats/treasure/row.ts";
import { markRoom, withRivals } from "./marks.ts";

/** Stores what a row should be, or with null that it is no treasure. Without `listed`, the row is added. */
export function correctRow(
  markedKey: MarkedKey,
  room: MarkedRoom,
  listed: RoomRow | undefined,
  row: TreasureRow | null,
): Undo {
  const { found, correction } = listed ?? {};
  if (correction && !found && !row) return removeCorrection(correction);
  const fields = { ...correctionTo(row, room.values), find: found?.id ?? ADDED };
  return batch(() => {
    if (!correction) {
      const id = corrections.add(
        { ...fields, mark: markRoom(markedKey, room) },
        { parent: markedKey.adventure.id },
      );
      return () => void corrections.remove(id);
    }
    const rivals = withRivals(correction).filter(({ id }) => id !== correction.id);
    return undoAll([
      ...rivals.map(({ id }) => corrections.remove(id)),
      updateWithUndo(corrections, correction.id, fields),
    ]);
  });
}

/** Goes back to what the text says. */
export function removeCorrection(correction: Row<Correction>): Undo {
  return batch(() => undoAll(withRivals(correction).map(({ id }) => corrections.remove(id))));
}
