import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SIDES, MIN_SIDES, type Shape, sameShape, shapeName } from "#core/dice/shape.ts";
import { readNumber } from "#core/text/readNumber.ts";
import { openShape, padDie } from "#features/dice/pad/store/pad.ts";
import { TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { Sheet } from "#ui/Sheet.tsx";

const SHAPES: Shape[] = [
  ...[4, 6, 8, 10, 12, 20].map((sides): Shape => ({ sides, marking: "numbers" })),
  { sides: 10, marking: "zero" },
  { sides: 10, marking: "tens" },
  { sides: 3, marking: "fate" },
  { sides: 2, marking: "coin" },
];

export function KindSheet({
  onClose,
  onHandful,
}: {
  onClose: () => void;
  onHandful: () => void;
}): JSX.Element {
  const [sides, setSides] = useState("");
  const [error, setError] = useState<string | null>(null);

  function choose(shape: Shape): void {
    openShape(shape);
    onClose();
  }

  function chooseTyped(): void {
    const reading = readNumber(sides.replace(/^\s*d/i, ""), { min: MIN_SIDES, max: MAX_SIDES });
    if (reading.ok) choose({ sides: reading.value, marking: "numbers" });
    else setError(`${reading.message} A die has ${MIN_SIDES} to ${MAX_SIDES} sides.`);
  }

  return (
    <Sheet title="Which kind of die?" onClose={onClose}>
      <div class="pad-options">
        {SHAPES.map((shape) => (
          <button
            key={shapeName(shape)}
            type="button"
            aria-pressed={sameShape(shape, padDie())}
            onClick={() => choose(shape)}
          >
            {shapeName(shape)}
          </button>
        ))}
      </div>
      <Form onSubmit={chooseTyped}>
        <TextField
          label="Any other number of sides"
          inputMode="numeric"
          value={sides}
          onInput={setSides}
          error={error}
        />
        <button type="submit">Use this die</button>
      </Form>
      <button type="button" onClick={onHandful}>
        Test a handful at once
      </button>
    </Sheet>
  );
}
