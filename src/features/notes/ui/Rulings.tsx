import type { JSX } from "preact";
import { formReader } from "#core/text/formReader.ts";
import { keyOfText } from "#features/notes/model/fingerprint.ts";
import type { Note } from "#features/notes/model/note.ts";
import { ruleMadeFrom, rulingsIn } from "#features/notes/model/rulings.ts";
import { keepAsHouseRule } from "#features/notes/store/rulings.ts";
import { MAX_RULING_LENGTH, type Ruling, rulingAddress, rulings } from "#features/rules/index.ts";
import { FormSheet } from "#ui/EditForm.tsx";
import { Check, TextField } from "#ui/Field.tsx";
import { toast } from "#ui/Toast.tsx";
import { useForm } from "#ui/useForm.ts";

/** A note's "Ruling:" paragraphs, each with the way to its house rule. */
export function Rulings({
  note,
  onKeep,
}: {
  note: Note;
  onKeep: (passage: Ruling) => void;
}): JSX.Element | null {
  const found = rulingsIn(note.text);
  if (found.length === 0 || !rulings.loaded()) return null;
  return (
    <section class="card stack">
      <h2>Rulings</h2>
      {found.map((passage, index) => {
        const made = ruleMadeFrom(passage, found, note, rulings.rows());
        return (
          <div key={index} class="spread">
            <p>{passage.title}</p>
            {made?.isCurrent ? (
              <a class="button quiet" href={rulingAddress(made.rule.id)}>
                See house rule
              </a>
            ) : (
              <button type="button" onClick={() => onKeep(passage)}>
                {made ? "Update house rule" : "Keep as house rule"}
              </button>
            )}
          </div>
        );
      })}
    </section>
  );
}

interface RulingSheetProps {
  noteId: string;
  note: Note;
  passage: Ruling;
  onClose: () => void;
}

export function RulingSheet({ noteId, note, passage, onClose }: RulingSheetProps): JSX.Element {
  const earlier = ruleMadeFrom(passage, rulingsIn(note.text), note, rulings.rows())?.rule;
  const initial = { title: earlier?.title ?? passage.title, text: passage.text, replaces: true };
  const form = useForm(`note.${noteId}.ruling.${keyOfText(passage.text)}`, initial, (draft) => {
    const read = formReader(draft);
    const ruling = { title: read.text("title") || "Ruling", text: read.text("text", MAX_RULING_LENGTH) };
    read.check("text", draft.text.trim() !== "", "Say what the rule is.");
    return read.result(ruling);
  });
  const replaced = form.draft.replaces ? earlier : undefined;
  const save = (ruling: Ruling): void =>
    toast(
      replaced ? "House rule updated" : "Added to your house rules",
      keepAsHouseRule(noteId, passage, ruling, replaced),
    );
  return (
    <FormSheet
      title="House rule"
      form={form}
      action={replaced ? "Update house rule" : "Add to house rules"}
      onSave={save}
      onClose={onClose}
    >
      <TextField label="Name" {...form.field("title")} />
      <TextField label="Rule" rows={5} hint="Secrets have been left out." {...form.field("text")} />
      {earlier && (
        <Check
          label={`Replace “${earlier.title}”`}
          checked={form.draft.replaces}
          onChange={(replaces) => form.change({ replaces })}
        />
      )}
    </FormSheet>
  );
}
