import { adnd1e } from "./adnd1e.ts";
import { basicFantasy } from "./basicFantasy.ts";
import { bx } from "./bx.ts";
import { fifthEdition } from "./fifthEdition.ts";
import { odnd } from "./odnd.ts";
import type { Ruleset } from "./ruleset.ts";
import { shadowdark } from "./shadowdark.ts";

/** In the order in which they are offered. */
export const rulesets: readonly Ruleset[] = [odnd, bx, adnd1e, basicFantasy, fifthEdition, shadowdark];

export function findRuleset(id: string | null | undefined): Ruleset | undefined {
  return rulesets.find((ruleset) => ruleset.id === id);
}
