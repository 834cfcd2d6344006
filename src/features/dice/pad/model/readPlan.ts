import { MAX_PLANNED_LENGTH, type NamedFace, type Series } from "#core/dice/die.ts";
import { type FormReading, formReader } from "#core/text/formReader.ts";
import { plannedLengthOf } from "#features/dice/verdict/model/checkpoints.ts";

/** The two choices that are honest only if made beforehand: the length, and a distrusted face. */
export type Plan = Pick<Series, "plannedLength" | "namedFace">;

export interface PlanDraft {
  length: string;
  /** 0 for none. */
  face: number;
  direction: NamedFace["direction"];
}

export function draftOfPlan(sides: number, { plannedLength, namedFace }: Plan = {}): PlanDraft {
  return { length: String(plannedLengthOf(sides, plannedLength)), face: 0, direction: "often", ...namedFace };
}

export function readPlan(draft: PlanDraft, sides: number, rolls: number): FormReading<PlanDraft, Plan> {
  const read = formReader(draft);
  const { face, direction } = draft;
  // A length that the rolls have already passed would be chosen in hindsight.
  const min = Math.max(plannedLengthOf(sides), rolls + 1);
  const plannedLength = read.number("length", { min, max: MAX_PLANNED_LENGTH });
  return read.result({
    plannedLength,
    ...(rolls === 0 && { namedFace: face ? { face, direction } : undefined }),
  });
}
