import type { JSX } from "preact";
import { faceLabel, faceLabels } from "#core/dice/shape.ts";
import { formatCount, formatNumber } from "#core/text/format.ts";
import { correctPadRoll, movePadRolls } from "#features/dice/pad/store/amendments.ts";
import { padDie } from "#features/dice/pad/store/pad.ts";
import { REMOVED } from "#features/dice/rolls/model/chunk.ts";
import type { StoredRoll } from "#features/dice/rolls/model/storedRolls.ts";
import { dieWithId } from "#features/dice/rolls/store/records.ts";
import { FormSheet } from "#ui/EditForm.tsx";
import { toast } from "#ui/Toast.tsx";
import { type Move, MoveFields, useMoveForm } from "./MoveFields.tsx";

async function move({ rolls, to }: Move): Promise<void> {
  const dieId = await movePadRolls(rolls, to);
  toast(`${formatCount(rolls.length, "roll")} moved to ${dieWithId(dieId)?.name}`);
}

export function RollSheet({ roll, onClose }: { roll: StoredRoll; onClose: () => void }): JSX.Element {
  const die = padDie();
  const form = useMoveForm(roll);
  const name = `Roll ${formatNumber(roll.number)}`;

  function change(face: number): void {
    form.discard();
    onClose();
    if (face === roll.face) return;
    correctPadRoll(roll, face);
    toast(`${name} ${face === REMOVED ? "removed" : `is now ${faceLabel(die, face)}`}`);
  }

  return (
    <FormSheet
      title={`${name} should be`}
      form={form}
      action={`Move ${form.value ? formatCount(form.value.rolls.length, "roll") : "rolls"}`}
      onSave={move}
      onClose={onClose}
    >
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
      <MoveFields form={form} roll={roll} />
    </FormSheet>
  );
}
