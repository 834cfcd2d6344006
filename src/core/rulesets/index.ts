import { adnd1e } from "./adnd1e/ruleset.ts";
import { basicFantasy } from "./basic-fantasy/ruleset.ts";
import { bx } from "./bx/ruleset.ts";
import { fifthEdition } from "./fifth-edition/ruleset.ts";
import { odnd } from "./odnd/ruleset.ts";
import type { Ruleset } from "./ruleset.ts";
import { shadowdark } from "./shadowdark/ruleset.ts";

/** In the order in which they are offered. */
export const rulesets: readonly Ruleset[] = [odnd, bx, adnd1e, basicFantasy, fifthEdition, shadowdark];

export function findRuleset(id: string | null | undefined): Ruleset | undefined {
  return rulesets.find((ruleset) => ruleset.id === id);
}
