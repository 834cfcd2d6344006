import * as v from "valibot";
import { textSchema } from "#core/records/fieldSchemas.ts";
import type { Kind } from "#core/records/kind.ts";
import { problemBy } from "#core/records/schema.ts";

/** A level reached, as the ledger's replay finds it. */
export interface LevelUp {
  /** Made from the character, class and level, so it outlives corrections to the award that brought it. */
  id: string;
  /** The character's id. */
  character: string;
  name: string;
  /** Which class rose, for a character who splits XP. Otherwise "". */
  className: string;
  level: number;
}

/** Says that a level-up has been acknowledged. Devices that were apart may each have made one. */
export interface LevelUpNote {
  /** The level-up's id. Format 1 had none, and gave the record that id. */
  levelUp?: string;
  note?: string;
}

export const levelUpKind: Kind<LevelUpNote> = {
  name: "levelUp",
  parent: "campaign",
  problem: problemBy(v.object({ levelUp: v.optional(v.string()), note: v.optional(textSchema) })),
};

/** "Ada reaches level 3". */
export function describeLevelUp({ name, className, level }: LevelUp): string {
  return `${name} reaches level ${level}${className && ` as ${className}`}`;
}

/** "Level up: Ada, Bram", where room is short. */
export function describeLevelUps(levelUps: readonly LevelUp[]): string {
  return `Level up: ${[...new Set(levelUps.map(({ name }) => name))].join(", ")}`;
}
