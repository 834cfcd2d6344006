import * as v from "valibot";
import { daySchema, whole } from "#core/records/fieldSchemas.ts";
import type { Kind } from "#core/records/kind.ts";
import { problemBy } from "#core/records/schema.ts";

export interface GameSession {
  /** The local day, as YYYY-MM-DD. */
  day: string;
  /** Which of its day's game sessions it is, from 1. Records that agree in day and ordinal are one evening. */
  ordinal?: number;
  /** Characters' ids. */
  present: readonly string[];
  /** Those who could have come. A character in neither list joined later, and is expected next time. */
  absent: readonly string[];
}

export const gameSessionKind: Kind<GameSession> = {
  name: "gameSession",
  parent: "campaign",
  together: [
    ["day", "ordinal"],
    ["present", "absent"],
  ],
  problem: problemBy(
    v.object({
      day: daySchema,
      ordinal: v.optional(whole(1, Number.MAX_SAFE_INTEGER)),
      present: v.array(v.string()),
      absent: v.array(v.string()),
    }),
  ),
};
