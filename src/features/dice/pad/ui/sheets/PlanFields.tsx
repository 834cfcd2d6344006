import type { JSX } from "preact";
import { faceLabels, type Shape } from "#core/dice/shape.ts";
import type { Plan, PlanDraft } from "#features/dice/pad/model/readPlan.ts";
import { Choice, SelectField, TextField } from "#ui/Field.tsx";
import { href } from "#ui/route.ts";
import type { FormState } from "#ui/useForm.ts";

interface PlanFieldsProps {
  form: FormState<PlanDraft, Plan>;
  shape: Shape;
  mayNameFace: boolean;
}

export function PlanFields({ form, shape, mayNameFace }: PlanFieldsProps): JSX.Element {
  const { face, direction } = form.draft;
  return (
    <>
      <h3>Plan the open test</h3>
      <div class="fields">
        <TextField label="Planned rolls" inputMode="numeric" {...form.field("length")} />
        {mayNameFace && (
          <SelectField
            label="A face I distrust"
            value={face}
            options={["None", ...faceLabels(shape)].map((label, place) => [place, label])}
            onChange={(chosen) => form.change({ face: chosen })}
          />
        )}
      </div>
      {mayNameFace && face > 0 && (
        <Choice<PlanDraft["direction"]>
          label="It comes up"
          value={direction}
          options={[
            ["often", "Too often"],
            ["rarely", "Too rarely"],
          ]}
          onChange={(chosen) => form.change({ direction: chosen })}
        />
      )}
      <p class="muted">
        {mayNameFace
          ? "Name a face before you roll, and a fault in it is found sooner: the test knows where to look."
          : "A distrusted face can be named only before a test's first roll."}
      </p>
      <a class="button quiet" href={href("dice", "plan")}>
        How many rolls?
      </a>
    </>
  );
}
