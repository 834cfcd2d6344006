import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { runToEnd } from "#core/tasks/pausableWork.ts";
import { formReader } from "#core/text/formReader.ts";
import { addAdventure, readKeyFile } from "#features/adventures/library/store/adventures.ts";
import { ADVENTURES } from "#features/adventures/ui/addresses.ts";
import { readKey } from "#formats/room-key/readKey.ts";
import { KeptDraft } from "#ui/EditForm.tsx";
import { TextField } from "#ui/Field.tsx";
import { FileButton } from "#ui/FileButton.tsx";
import { Form } from "#ui/Form.tsx";
import { href, navigate } from "#ui/route.ts";
import { Screen } from "#ui/Screen.tsx";
import { useForm } from "#ui/useForm.ts";

export function NewAdventure(): JSX.Element {
  const form = useForm("adventure.new", { name: "", key: "" }, (draft) => {
    const read = formReader(draft);
    return read.result({ name: read.text("name") });
  });
  const [error, setError] = useState("");

  // The key is read here rather than by the form, which would read it at every keystroke.
  function save(key: string, fallbackName: string): void {
    const read = runToEnd(readKey(key));
    setError(read.ok ? "" : read.message);
    if (!read.ok) return;
    form.submit(({ name }) => {
      const id = addAdventure(name || read.value.title || fallbackName, key);
      navigate(href("adventures", id, key.trim() ? "outline" : "pacing"), { replace: true });
    })();
  }

  async function open(file: File, take: (key: string, name: string) => void): Promise<void> {
    const text = await readKeyFile(file);
    if (text.ok) take(text.value, file.name.replace(/\.\w+$/, ""));
    else setError(text.message);
  }

  return (
    <Screen title="New adventure" back={ADVENTURES}>
      <Form onSubmit={() => save(form.draft.key, "Adventure")}>
        <KeptDraft form={form} />
        <TextField label="Name" {...form.field("name")} />
        <TextField
          label="Room key"
          hint="Plain text or Markdown. Leave it empty to work from a few figures."
          placeholder={"1. Gate\nTwo goblins guard 40 gp.\nExits: outside, 2"}
          rows={8}
          {...form.field("key")}
          error={error}
        />
        <div class="form-buttons">
          <FileButton
            label="Open a file"
            onFile={(file) => open(file, save)}
            onReceived={(file) => open(file, (key) => form.change({ key }))}
          />
          <a class="button" href={ADVENTURES} onClick={form.discard}>
            Cancel
          </a>
          <button type="submit" class="primary">
            Add adventure
          </button>
        </div>
      </Form>
    </Screen>
  );
}
