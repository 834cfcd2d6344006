import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rulingFrom, rulingsIn } from "#features/notes/model/rulings.ts";
import { addRuling, deleteRuling, type Ruling, rulingAddress, rulings } from "#features/rules/index.ts";
import { TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { Sheet } from "#ui/Sheet.tsx";
import { toast } from "#ui/Toast.tsx";

function adopt(ruling: Ruling): void {
  const id = addRuling(ruling);
  toast("Added to your house rules", () => deleteRuling(id));
}

/** A note's "Ruling:" lines, each one tap from being a house rule. */
export function Rulings({ text }: { text: string }): JSX.Element | null {
  const found = rulingsIn(text);
  if (found.length === 0 || !rulings.loaded()) return null;
  return (
    <section class="card stack">
      <h2>Rulings</h2>
      {found.map((ruling, index) => {
        const adopted = rulings.rows().find((rule) => rule.text === ruling.text);
        return (
          <div key={index} class="spread">
            <p>{ruling.title}</p>
            {adopted ? (
              <a class="button quiet" href={rulingAddress(adopted.id)}>
                See house rule
              </a>
            ) : (
              <button type="button" onClick={() => adopt(ruling)}>
                Keep as house rule
              </button>
            )}
          </div>
        );
      })}
    </section>
  );
}

export function RulingSheet({ passage, onClose }: { passage: string; onClose: () => void }): JSX.Element {
  const [ruling, setRuling] = useState(() => rulingFrom(passage));
  const [error, setError] = useState("");
  function save(): void {
    if (ruling.text.trim() === "") setError("Say what the rule is.");
    else {
      adopt(ruling);
      onClose();
    }
  }
  return (
    <Sheet title="Make a house rule" onClose={onClose}>
      <Form onSubmit={save}>
        <TextField
          label="Name"
          value={ruling.title}
          onInput={(title) => setRuling({ ...ruling, title })}
          autofocus
        />
        <TextField
          label="Rule"
          rows={4}
          value={ruling.text}
          error={error}
          onInput={(text) => setRuling({ ...ruling, text })}
        />
        <button type="submit" class="primary">
          Add to house rules
        </button>
      </Form>
    </Sheet>
  );
}
