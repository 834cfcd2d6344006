import * as v from "valibot";
import type { Kind } from "#core/records/kind.ts";
import { daySchema } from "#core/records/limits.ts";
import { problemBy } from "#core/records/schema.ts";

export interface GameSession {
  /** The local day, as YYYY-MM-DD. */
  day: string;
  /** Characters' ids. */
  present: readonly string[];
  /** Those who could have come. A character in neither list joined later, and is expected next time. */
  absent: readonly string[];
}

export const gameSessionKind: Kind<GameSession> = {
  name: "gameSession",
  parent: "campaign",
  problem: problemBy(v.object({ day: daySchema, present: v.array(v.string()), absent: v.array(v.string()) })),
};
