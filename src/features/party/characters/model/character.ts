import * as v from "valibot";
import { MAX_BONUS_PERCENT, MAX_CLASSES, MAX_LEVEL, MAX_XP, shareSchema } from "#core/gameLimits.ts";
import { between, nameSchema, whole } from "#core/records/fieldSchemas.ts";
import type { Kind } from "#core/records/kind.ts";
import { problemBy } from "#core/records/schema.ts";

/** XP, level and death are not here: they follow from the ledger, as a `Standing`. */
export interface Character {
  name: string;
  player?: string;
  classes: readonly string[];
  /** A character starts with whichever of these two is more. Where XP starts again at each level, they add up. */
  startLevel?: number;
  startXp?: number;
  bonusPercent: number;
  /** 1 is full, and 0.5 a retainer's. */
  share: number;
  /** The id of the character that a retainer serves. */
  employer?: string;
  retired?: boolean;
}

export const characterKind: Kind<Character> = {
  name: "character",
  parent: "campaign",
  together: [
    ["classes", "startLevel", "startXp"],
    ["share", "employer"],
  ],
  problem: problemBy(
    v.object({
      name: nameSchema,
      player: v.optional(nameSchema),
      classes: v.pipe(v.array(nameSchema), v.maxLength(MAX_CLASSES)),
      startLevel: v.optional(whole(1, MAX_LEVEL)),
      startXp: v.optional(whole(0, MAX_XP)),
      bonusPercent: between(-100, MAX_BONUS_PERCENT),
      share: shareSchema,
      employer: v.optional(v.string()),
      retired: v.optional(v.boolean()),
    }),
  ),
};
