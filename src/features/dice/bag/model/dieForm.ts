import { type Die, MAX_DIE_NOTE_LENGTH } from "#core/dice/die.ts";
import { type FormReading, formReader } from "#core/text/formReader.ts";

export type DieDraft = Record<"name" | "colour" | "maker" | "set" | "note", string> & {
  edge: NonNullable<Die["edge"]> | "";
};

export function draftOfDie({ name, colour = "", maker = "", set = "", note = "", edge }: Die): DieDraft {
  return { name, colour, maker, set, note, edge: edge ?? "" };
}

/** Only the fields that differ, so that saving leaves another device's changes to the rest alone. */
export function readDieChanges(die: Die, draft: DieDraft): FormReading<DieDraft, Partial<Die>> {
  const read = formReader(draft);
  const typed: DieDraft = {
    name: read.text("name"),
    colour: read.text("colour"),
    maker: read.text("maker"),
    set: read.text("set"),
    note: read.text("note", MAX_DIE_NOTE_LENGTH),
    edge: draft.edge,
  };
  read.check("name", typed.name, "Give the die a name.");
  const stored = draftOfDie(die);
  const changed = Object.entries(typed).filter(([field, text]) => text !== stored[field as keyof DieDraft]);
  return read.result(Object.fromEntries(changed.map(([field, text]) => [field, text || undefined])));
}
