import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { runToEnd } from "#core/tasks/pausableWork.ts";
import { addAdventure, readKeyFile } from "#features/adventures/library/store/adventures.ts";
import { ADVENTURES } from "#features/adventures/ui/addresses.ts";
import { readKey } from "#formats/room-key/readKey.ts";
import { TextField } from "#ui/Field.tsx";
import { FileButton } from "#ui/FileButton.tsx";
import { Form } from "#ui/Form.tsx";
import { href, navigate } from "#ui/route.ts";
import { Screen } from "#ui/Screen.tsx";
import { useDraft } from "#ui/useDraft.ts";

export function NewAdventure(): JSX.Element {
  const [draft, change, discard] = useDraft("adventure", { name: "", key: "" });
  const [error, setError] = useState("");

  function save(key: string, fallbackName: string): void {
    const read = runToEnd(readKey(key));
    setError(read.ok ? "" : read.message);
    if (!read.ok) return;
    const name = draft.name.trim() || /^\uFEFF?# +(\D.*)/.exec(key)?.[1] || fallbackName;
    const id = addAdventure(name, key);
    discard();
    navigate(href("adventures", id, key ? "rooms" : "pacing"), { replace: true });
  }

  async function open(file: File): Promise<void> {
    const text = await readKeyFile(file);
    if (text.ok) save(text.value, file.name.replace(/\.\w+$/, ""));
    else setError(text.message);
  }

  return (
    <Screen title="New adventure" back={ADVENTURES}>
      <Form onSubmit={() => save(draft.key, "Adventure")}>
        <TextField label="Name" value={draft.name} onInput={(name) => change({ name })} />
        <TextField
          label="Room key"
          hint="Plain text or Markdown. Leave it empty to work from a few figures."
          placeholder={"1. Gate\nTwo goblins guard 40 gp.\nExits: outside, 2"}
          rows={8}
          error={error}
          value={draft.key}
          onInput={(key) => change({ key })}
        />
        <div class="fields">
          <FileButton label="Open a file" onFile={open} />
          <button type="submit" class="primary">
            Add adventure
          </button>
        </div>
      </Form>
    </Screen>
  );
}
