import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_PLANNED_LENGTH, type NamedFace } from "#core/dice/die.ts";
import { faceLabel, faceLabels } from "#core/dice/shape.ts";
import { formatCount } from "#core/text/format.ts";
import { readNumber } from "#core/text/readNumber.ts";
import { planPadSeries } from "#features/dice/pad/store/freshSeries.ts";
import { keepPadDie, padBlocks, padDie, padRolls, padSeries } from "#features/dice/pad/store/pad.ts";
import { latestCheckpoint, plannedLengthOf } from "#features/dice/verdict/model/checkpoints.ts";
import { Choice, SelectField, TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { href, navigate } from "#ui/route.ts";

/** The two choices that are honest only if made beforehand: the length, and a distrusted face. */
export function SeriesPlan({ onDone }: { onDone: () => void }): JSX.Element {
  const die = padDie();
  const series = padSeries();
  const planned = plannedLengthOf(die.sides, series?.plannedLength);
  const [typed, setTyped] = useState(String(planned));
  const [face, setFace] = useState(series?.namedFace?.face ?? 0);
  const [direction, setDirection] = useState<NamedFace["direction"]>(series?.namedFace?.direction ?? "often");
  const [error, setError] = useState<string | null>(null);
  const mayName = padRolls() === 0;
  const named = series?.namedFace
    ? `Named beforehand: ${faceLabel(die, series.namedFace.face)} comes up too ${series.namedFace.direction}.`
    : "A distrusted face can be named only before a series' first roll.";

  function save(): void {
    // A length that the rolls have already passed would be chosen in hindsight.
    const min = Math.max(plannedLengthOf(die.sides), padRolls() + 1);
    const length = readNumber(typed, { min, max: MAX_PLANNED_LENGTH });
    if (length.ok) {
      const naming = mayName && { namedFace: face ? { face, direction } : undefined };
      planPadSeries({ plannedLength: length.value, ...naming });
      onDone();
    } else setError(length.message);
  }

  if (latestCheckpoint(die.sides, padBlocks(), series?.plannedLength) !== null) {
    return (
      <p class="muted">
        Its planned length, {formatCount(planned, "roll")}, is fixed now that it has had a checkpoint. {named}
      </p>
    );
  }
  return (
    <Form onSubmit={save}>
      <div class="fields">
        <TextField label="Planned rolls" inputMode="numeric" value={typed} onInput={setTyped} error={error} />
        {mayName && (
          <SelectField
            label="A face I distrust"
            hint="Needs half the rolls"
            value={face}
            options={["None", ...faceLabels(die)].map((label, place) => [place, label])}
            onChange={setFace}
          />
        )}
      </div>
      {!mayName && <p class="muted">{named}</p>}
      {mayName && face > 0 && (
        <Choice
          label="It comes up"
          value={direction}
          options={[
            ["often", "Too often"],
            ["rarely", "Too rarely"],
          ]}
          onChange={setDirection}
        />
      )}
      <div class="fields">
        <button
          type="button"
          onClick={() => navigate(`${href("dice", "plan")}?die=${encodeURIComponent(keepPadDie())}`)}
        >
          How many rolls?
        </button>
        <button type="submit" class="primary">
          Save plan
        </button>
      </div>
    </Form>
  );
}
