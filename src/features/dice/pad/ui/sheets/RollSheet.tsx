import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { faceLabel, faceLabels, sameShape } from "#core/dice/shape.ts";
import { formatCount, formatNumber } from "#core/text/format.ts";
import { readNumber } from "#core/text/readNumber.ts";
import { padDie, padRolls, padSeries } from "#features/dice/pad/store/pad.ts";
import { MAX_CHUNK_ROLLS, REMOVED } from "#features/dice/rolls/model/chunk.ts";
import { rollsBetween, type StoredRoll } from "#features/dice/rolls/model/storedRolls.ts";
import { correctRoll } from "#features/dice/rolls/store/corrections.ts";
import { addDie } from "#features/dice/rolls/store/dice.ts";
import { moveRolls } from "#features/dice/rolls/store/moveRolls.ts";
import { chunksOf, diceInBag, dieWithId } from "#features/dice/rolls/store/records.ts";
import { SelectField, TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { Sheet } from "#ui/Sheet.tsx";
import { toast } from "#ui/Toast.tsx";

const NEW_DIE = "";

export function RollSheet({ roll, onClose }: { roll: StoredRoll; onClose: () => void }): JSX.Element {
  const die = padDie();
  const furthest = Math.min(padRolls(), roll.number + MAX_CHUNK_ROLLS - 1);
  const [upTo, setUpTo] = useState(String(furthest));
  const [target, setTarget] = useState(NEW_DIE);
  const last = readNumber(upTo, { min: roll.number, max: furthest });
  const run = last.ok ? rollsBetween(chunksOf(padSeries()?.id ?? ""), roll.number, last.value) : [];
  // Rolls of a d6 may have been tapped on a d20's pad. Any die that has these faces can take them.
  const highest = run.reduce((most, { face }) => Math.max(most, face), 0);
  const others = diceInBag().filter(
    (other) =>
      other.id !== die.id &&
      (sameShape(other, die) || (other.marking === die.marking && other.sides >= highest)),
  );
  const chosen = others.find(({ id }) => id === target);
  const name = `Roll ${formatNumber(roll.number)}`;

  function change(face: number): void {
    toast(
      `${name} ${face === REMOVED ? "removed" : `is now ${faceLabel(die, face)}`}`,
      correctRoll(roll, face),
    );
    onClose();
  }

  async function move(): Promise<void> {
    if (run.length === 0) return;
    const dieId = chosen?.id ?? addDie(die);
    onClose();
    const undo = await moveRolls(run, dieId);
    toast(`${formatCount(run.length, "roll")} moved to ${dieWithId(dieId)?.name}`, undo);
  }

  return (
    <Sheet title={`${name} should be`} onClose={onClose}>
      <div class="pad-options narrow">
        {faceLabels(die).map((label, index) => (
          <button
            key={label}
            type="button"
            aria-pressed={index + 1 === roll.face}
            onClick={() => change(index + 1)}
          >
            {label}
          </button>
        ))}
      </div>
      <button type="button" onClick={() => change(REMOVED)}>
        Remove this roll
      </button>
      <h3>Tapped onto the wrong die?</h3>
      <Form onSubmit={move}>
        <div class="fields">
          <TextField
            label="From here up to roll"
            inputMode="numeric"
            value={upTo}
            onInput={setUpTo}
            error={last.ok ? null : last.message}
          />
          <SelectField
            label="Move to"
            value={chosen?.id ?? NEW_DIE}
            options={[[NEW_DIE, "A new die"], ...others.map(({ id, name }) => [id, name] as const)]}
            onChange={setTarget}
          />
        </div>
        <button type="submit">Move {formatCount(run.length, "roll")}</button>
      </Form>
    </Sheet>
  );
}
