import { type Provenance, readIn } from "#core/rulesets/tables/provenance.ts";
/** A chapter of a Chinese translation of the rule books. */
export const book = (chapter: string): string => `an-jack511/adnd1e-cn: src/published/books/${chapter}.md`;

/** A page of OSRIC, which restates the game but changes some figures on purpose. */
export const osric = (page: string): string => `thevinter/leveldrain: data/srd/${page}`;

export const COMBAT_CHAPTER = book("dmg/dmg-combat");
export const ATTACK_PROGRAM = "tunesmith/adnd-combat-tools: src/tables/combatLevel.ts";

/** For figures that were seen in OSRIC alone. */
export const osricOnly = (page: string): Provenance => ({ ...readIn(osric(page)), clone: "OSRIC" });
