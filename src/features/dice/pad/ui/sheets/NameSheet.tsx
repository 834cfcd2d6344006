import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DieFields, useDieForm } from "#features/dice/bag/ui/DieFields.tsx";
import { padDie } from "#features/dice/pad/store/pad.ts";
import { describePadDie } from "#features/dice/pad/store/switchDie.ts";
import { FormSheet } from "#ui/EditForm.tsx";
import { TextField } from "#ui/Field.tsx";

export function NameSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const form = useDieForm(padDie());
  // A kept draft may have changed any field, and nothing is saved unseen.
  const [showsAll, setShowsAll] = useState(form.isKept);
  // Typing then replaces the name, and a tap edits it.
  useLayoutEffect(() => document.querySelector<HTMLInputElement>("dialog input")?.select(), []);
  return (
    <FormSheet
      title="Name this die"
      form={form}
      action={showsAll ? "Save" : "Save name"}
      onSave={describePadDie}
      onClose={onClose}
    >
      <TextField label="Name" autofocus {...form.field("name")} />
      {showsAll ? (
        <DieFields form={form} />
      ) : (
        <button type="button" class="quiet" onClick={() => setShowsAll(true)}>
          Maker, colour and details
        </button>
      )}
    </FormSheet>
  );
}
