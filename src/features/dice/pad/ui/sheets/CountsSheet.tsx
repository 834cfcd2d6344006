import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { blockOfCounts } from "#core/dice/rollBlock.ts";
import { faceLabels } from "#core/dice/shape.ts";
import { formatCount } from "#core/text/format.ts";
import { readCounts } from "#features/dice/pad/model/readCounts.ts";
import { addTypedCounts } from "#features/dice/pad/store/addTypedCounts.ts";
import { padDie } from "#features/dice/pad/store/pad.ts";
import { TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { Sheet } from "#ui/Sheet.tsx";
import { toast } from "#ui/Toast.tsx";
import { useDraft } from "#ui/useDraft.ts";

export function CountsSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const die = padDie();
  const labels = faceLabels(die);
  const [{ typed }, change, discard] = useDraft(`dice.counts.${die.id}`, { typed: labels.map(() => "") });
  const [tried, setTried] = useState(false);
  const { counts, errors } = readCounts(typed);
  const { size } = blockOfCounts(counts);

  function add(): void {
    setTried(true);
    if (size === 0 || errors.some(Boolean)) return;
    toast(`${formatCount(size, "roll")} added`, addTypedCounts(counts));
    discard();
    onClose();
  }

  return (
    <Sheet title="Counts from a paper tally" onClose={onClose}>
      <Form onSubmit={add}>
        <p class="muted">
          How often did each face come up? These are added to the open series of {die.name}.
        </p>
        <div class="pad-options">
          {labels.map((label, index) => (
            <TextField
              key={label}
              label={`Face ${label}`}
              inputMode="numeric"
              autofocus={index === 0}
              value={typed[index] ?? ""}
              onInput={(text) => change({ typed: typed.with(index, text) })}
              error={errors[index]}
            />
          ))}
        </div>
        {tried && size === 0 && !errors.some(Boolean) && (
          <p class="error" role="alert">
            Enter at least one count.
          </p>
        )}
        <button type="submit" class="primary">
          Add {formatCount(size, "roll")}
        </button>
      </Form>
    </Sheet>
  );
}
