import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "#core/records/fieldSchemas.ts";
import { keepPadDie, padDie, renamePadDie } from "#features/dice/pad/store/pad.ts";
import { dieAddress } from "#features/dice/rolls/model/dieAddress.ts";
import { TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { navigate } from "#ui/route.ts";
import { Sheet } from "#ui/Sheet.tsx";

export function NameSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const error = name.length > MAX_NAME_LENGTH ? `A name has at most ${MAX_NAME_LENGTH} characters.` : null;

  function rename(): void {
    if (error) return;
    if (name) renamePadDie(name);
    onClose();
  }

  return (
    <Sheet title="Name this die" onClose={onClose}>
      <Form onSubmit={rename}>
        <TextField
          label="Name"
          autofocus
          placeholder={padDie().name}
          value={typed}
          onInput={setTyped}
          error={error}
        />
        <button type="submit" class="primary">
          Save name
        </button>
      </Form>
      <button type="button" class="quiet" onClick={() => navigate(dieAddress(keepPadDie()))}>
        Maker, colour and details
      </button>
    </Sheet>
  );
}
