import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shapeName } from "#core/dice/shape.ts";
import { readNumber } from "#core/text/readNumber.ts";
import { openDie, padDie } from "#features/dice/pad/store/pad.ts";
import { addDie } from "#features/dice/rolls/store/dice.ts";
import { diceInBag, dieWithId } from "#features/dice/rolls/store/records.ts";
import { Check, Choice, TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { Sheet } from "#ui/Sheet.tsx";

const MOST_DICE = 50;

const WAYS = {
  turns: "The pad steps to the next die after each tap, so each gets its own verdict. Keep them in order.",
  bag: "The pad steps through these in the order you tick them.",
  pool: "One tally for identical dice. It is quicker, but pooling can hide one bad die among good ones.",
};

export function HandfulSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const [way, setWay] = useState<keyof typeof WAYS>("turns");
  const [typed, setTyped] = useState("4");
  const [ticked, setTicked] = useState<string[]>([]);
  const [error, setError] = useState<string | null>(null);
  const shape = padDie();
  const bag = diceInBag().filter((die) => !die.archived);

  function open(ids: string[]): void {
    const first = dieWithId(ids[0] ?? "");
    if (first) openDie(first, ids);
    onClose();
  }

  function start(): void {
    const count = readNumber(typed, { min: 2, max: MOST_DICE });
    if (way === "bag") {
      if (ticked.length > 1) open(ticked);
      else setError("Tick at least two dice.");
    } else if (!count.ok) setError(count.message);
    else if (way === "pool") open([addDie(shape, count.value)]);
    else open(Array.from({ length: count.value }, () => addDie(shape)));
  }

  return (
    <Sheet title="Test a handful" onClose={onClose}>
      <Form onSubmit={start}>
        <Choice<keyof typeof WAYS>
          label="How"
          value={way}
          options={[
            ["turns", "New dice, in turn"],
            ["bag", "From the bag, in turn"],
            ["pool", "Pooled"],
          ]}
          onChange={(chosen) => {
            setWay(chosen);
            setError(null);
          }}
        />
        <p class="muted">{WAYS[way]}</p>
        {way === "bag" ? (
          <div>
            {bag.map(({ id, name }) => (
              <Check
                key={id}
                label={name}
                checked={ticked.includes(id)}
                onChange={(on) => setTicked(on ? [...ticked, id] : ticked.filter((other) => other !== id))}
              />
            ))}
            <p class="error" role="alert">
              {bag.length < 2 ? "The bag holds fewer than two dice." : error}
            </p>
          </div>
        ) : (
          <TextField
            label={`How many (${shapeName(shape)})`}
            inputMode="numeric"
            value={typed}
            onInput={setTyped}
            error={error}
          />
        )}
        <button type="submit" class="primary">
          Start
        </button>
      </Form>
    </Sheet>
  );
}
