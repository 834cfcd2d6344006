import type { JSX } from "preact";
import type { Die } from "#core/dice/die.ts";
import type { Row } from "#core/records/kind.ts";
import { type DieDraft, draftOfDie, readDieChanges } from "#features/dice/bag/model/dieForm.ts";
import { Choice, TextField } from "#ui/Field.tsx";
import { type FormState, useForm } from "#ui/useForm.ts";

type DieForm = FormState<DieDraft, Partial<Die>>;

export function useDieForm(die: Row<Die>): DieForm {
  return useForm(`die.${die.id}`, draftOfDie(die), (draft) => readDieChanges(die, draft));
}

/** All that can be said of a die but its name. */
export function DieFields({ form }: { form: DieForm }): JSX.Element {
  return (
    <>
      <div class="fields">
        <TextField label="Colour" {...form.field("colour")} />
        <TextField label="Maker" {...form.field("maker")} />
        <TextField label="Set" {...form.field("set")} />
      </div>
      <Choice<DieDraft["edge"]>
        label="Edge"
        value={form.draft.edge}
        options={[
          ["sharp", "Sharp"],
          ["rounded", "Rounded"],
          ["", "Not given"],
        ]}
        onChange={(edge) => form.change({ edge })}
      />
      <TextField label="Note" rows={2} {...form.field("note")} />
    </>
  );
}
