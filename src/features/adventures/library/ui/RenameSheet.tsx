import type { JSX } from "preact";
import type { Row } from "#core/records/kind.ts";
import { formReader } from "#core/text/formReader.ts";
import type { Adventure } from "#features/adventures/library/model/adventure.ts";
import { renameAdventure } from "#features/adventures/library/store/adventures.ts";
import { FormSheet } from "#ui/EditForm.tsx";
import { TextField } from "#ui/Field.tsx";
import { useForm } from "#ui/useForm.ts";

export function RenameSheet({
  adventure,
  onClose,
}: {
  adventure: Row<Adventure>;
  onClose: () => void;
}): JSX.Element {
  const form = useForm(`adventure.name.${adventure.id}`, { name: adventure.name }, (draft) => {
    const read = formReader(draft);
    const name = read.text("name");
    read.check("name", name, "Give it a name.");
    return read.result(name);
  });
  return (
    <FormSheet
      title="Rename"
      form={form}
      onSave={(name) => renameAdventure(adventure.id, name)}
      onClose={onClose}
    >
      <TextField label="Name" autofocus {...form.field("name")} />
    </FormSheet>
  );
}
