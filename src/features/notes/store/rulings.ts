import type { Row } from "#core/records/kind.ts";
import { undoAll, updateWithUndo } from "#data/index.ts";
import { linkTo } from "#features/notes/model/rulings.ts";
import { addRuling, deleteRuling, type Ruling, rulings } from "#features/rules/index.ts";
import { notes } from "./notes.ts";

/** Makes a passage of a note a house rule, or updates the one that it made before. Gives the function that undoes it. */
export function keepAsHouseRule(
  noteId: string,
  passage: Ruling,
  ruling: Ruling,
  made?: Row<Ruling>,
): () => void {
  const id = made?.id ?? addRuling(ruling);
  const undoRule = made ? updateWithUndo(rulings, id, ruling) : () => void deleteRuling(id);
  return undoAll([undoRule, updateWithUndo(notes, noteId, linkTo(id, passage))]);
}
