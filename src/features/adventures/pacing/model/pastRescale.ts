import * as v from "valibot";
import { MAX_XP } from "#core/gameLimits.ts";
import { between, daySchema } from "#core/records/fieldSchemas.ts";
import type { Kind } from "#core/records/kind.ts";
import { problemBy } from "#core/records/schema.ts";
import { type Correction, correctedFields } from "#features/adventures/library/model/adventure.ts";

/** All that a rescale changes. */
export interface ScaledState {
  key: string;
  /** The typed total, if there is one. */
  treasure?: number;
  /** What each correction says, by its id. */
  corrections: Record<string, Omit<Correction, "mark">>;
}

/** A rescale, kept so that it can be taken back on any later day. It is written once, and deleted by its undo. */
export interface PastRescale {
  factor: number;
  day: string;
  before: ScaledState;
  after: ScaledState;
}

const gp = between(0, MAX_XP);
const stateSchema = v.object({
  key: v.string(),
  treasure: v.optional(gp),
  corrections: v.record(v.string(), v.object(correctedFields)),
});

export const rescaleKind: Kind<PastRescale> = {
  name: "treasure-rescale",
  parent: "adventure",
  problem: problemBy(
    v.object({
      factor: between(0, Number.MAX_SAFE_INTEGER),
      day: daySchema,
      before: stateSchema,
      after: stateSchema,
    }),
  ),
};
