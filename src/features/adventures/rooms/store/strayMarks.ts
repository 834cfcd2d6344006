import { batch } from "@preact/signals";
import type { Row } from "#core/records/kind.ts";
import { type Undo, undoAll, updateWithUndo } from "#data/index.ts";
import type { Mark } from "#features/adventures/library/model/adventure.ts";
import { corrections, joins, marks } from "#features/adventures/library/store/adventures.ts";
import type { MarkedRoom } from "#features/adventures/rooms/model/markedKey.ts";
import { identityOf } from "#features/adventures/rooms/model/marks.ts";
import { combinedMarks } from "#features/adventures/rooms/model/strayMarks.ts";

/** A mark is emptied rather than deleted, since another device may derive its id again. */
const EMPTY = {
  visited: undefined,
  cleared: undefined,
  looted: undefined,
  creatures: undefined,
  entrance: undefined,
  note: undefined,
};
const NO_ROOM = { label: "", level: "", title: "" };

function handOver({ id, parent }: Row<Mark>, heir: string): Undo[] {
  return [
    ...joins
      .rows(parent)
      .flatMap((join) => [
        ...(join.from === id ? [updateWithUndo(joins, join.id, { from: heir })] : []),
        ...(join.to === id ? [updateWithUndo(joins, join.id, { to: heir })] : []),
      ]),
    ...corrections
      .rows(parent)
      .filter(({ mark }) => mark === id)
      .map((correction) => updateWithUndo(corrections, correction.id, { mark: heir })),
  ];
}

/** Gives a mark to a room, with its joins and corrections, adding it to any that the room has. */
export function moveMark(stray: Row<Mark>, room: MarkedRoom): Undo {
  const own = room.mark;
  if (!own || own.id === stray.id) return updateWithUndo(marks, stray.id, identityOf(room));
  // The party knows a room's haul by the id of its mark, so a looted mark is the one to keep.
  const [kept, added] = own.looted ? [own, stray] : [stray, own];
  return batch(() =>
    undoAll([
      updateWithUndo(marks, added.id, { ...EMPTY, ...NO_ROOM }),
      updateWithUndo(marks, kept.id, { ...combinedMarks(kept, added), ...identityOf(room) }),
      ...handOver(added, kept.id),
    ]),
  );
}

/** Empties a mark whose room is gone. A room that has since taken its number gets a mark of its own. */
export function discardMark({ id, parent }: Row<Mark>, isOnAnotherRoom: boolean): Undo {
  return batch(() =>
    undoAll([
      updateWithUndo(marks, id, isOnAnotherRoom ? { ...EMPTY, ...NO_ROOM } : EMPTY),
      ...joins
        .rows(parent)
        .filter(({ from, to }) => from === id || to === id)
        .map((join) => joins.remove(join.id)),
      ...corrections
        .rows(parent)
        .filter(({ mark }) => mark === id)
        .map((correction) => corrections.remove(correction.id)),
    ]),
  );
}
