import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Die, MAX_DIE_NOTE_LENGTH } from "#core/dice/die.ts";
import { MAX_NAME_LENGTH } from "#core/records/fieldSchemas.ts";
import type { Row } from "#core/records/kind.ts";
import { formatNumber } from "#core/text/format.ts";
import { deleteDie, editDie, setDieArchived } from "#features/dice/rolls/store/dice.ts";
import { Choice, TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { navigate } from "#ui/route.ts";
import { Sheet } from "#ui/Sheet.tsx";
import { toast } from "#ui/Toast.tsx";
import { useDraft } from "#ui/useDraft.ts";

const TEXTS = ["name", "maker", "colour", "set", "note"] as const;
type TextName = (typeof TEXTS)[number];
type Edge = NonNullable<Die["edge"]> | "";

function problemWith(field: TextName, text: string): string | null {
  const limit = field === "note" ? MAX_DIE_NOTE_LENGTH : MAX_NAME_LENGTH;
  if (text.length > limit) return `It must be at most ${formatNumber(limit)} characters.`;
  return field === "name" && text === "" ? "Give the die a name." : null;
}

export function DieSheet({ die, onClose }: { die: Row<Die>; onClose: () => void }): JSX.Element {
  // Only fields that were touched are in the draft, so saving leaves another tab's changes to the rest alone.
  const [draft, change, discard] = useDraft<Partial<Record<TextName, string>> & { edge?: Edge }>(
    `dice.die.${die.id}`,
    {},
  );
  const [wasTried, setWasTried] = useState(false);
  const textOf = (field: TextName): string => draft[field] ?? die[field] ?? "";
  const problem = (field: TextName): string | null => problemWith(field, textOf(field).trim());
  const close = (): void => {
    discard();
    onClose();
  };
  const save = (): void => {
    setWasTried(true);
    if (TEXTS.some(problem)) return;
    const changes = Object.entries(draft).map(([field, text]) => [field, text.trim() || undefined]);
    if (changes.length > 0) editDie(die.id, Object.fromEntries(changes));
    close();
  };
  const archive = (): void => {
    const { archived = false } = die;
    toast(`${die.name} ${archived ? "is back in the bag" : "archived"}`, setDieArchived(die.id, !archived));
    close();
  };
  const remove = (): void => {
    discard();
    navigate("#/dice/bag", { replace: true });
    toast(`${die.name} deleted`, deleteDie(die.id));
  };
  const text = (field: TextName, label: string, rows?: number): JSX.Element => (
    <TextField
      label={label}
      rows={rows}
      value={textOf(field)}
      error={wasTried ? problem(field) : null}
      onInput={(value) => change({ [field]: value })}
    />
  );
  return (
    <Sheet title="Edit die" onClose={onClose}>
      <Form onSubmit={save}>
        <div class="fields">
          {text("name", "Name")}
          {text("colour", "Colour")}
          {text("maker", "Maker")}
          {text("set", "Set")}
        </div>
        <Choice<Edge>
          label="Edge"
          value={draft.edge ?? die.edge ?? ""}
          options={[
            ["sharp", "Sharp"],
            ["rounded", "Rounded"],
            ["", "Not given"],
          ]}
          onChange={(edge) => change({ edge })}
        />
        {text("note", "Note", 2)}
        <div class="row dice-buttons">
          <button type="button" onClick={remove}>
            Delete
          </button>
          <button type="button" onClick={archive}>
            {die.archived ? "Unarchive" : "Archive"}
          </button>
          <button type="submit" class="primary">
            Save
          </button>
        </div>
      </Form>
    </Sheet>
  );
}
