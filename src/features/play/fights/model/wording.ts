import type { Morale } from "#core/rulesets/tables/index.ts";
import type { Stats } from "#formats/stat-block/statBlock.ts";
import type { Initiative } from "./kinds.ts";

/** "6 orcs", "2d4 rats" or "Ogre". */
export function groupTitle({ name, count, countDice }: Stats): string {
  return count === 1 && !countDice ? name : `${countDice ?? count} ${name}`;
}

/** "orc" from "orcs", for one of a group. */
export function singularOf({ name, count }: Stats): string {
  if (count === 1) return name;
  return name
    .replace(/(?<=wol|el|dwar)ves$/i, "f")
    .replace(/(?<=umm|arp|fl|entr)ies$/i, "y")
    .replace(/(?<=ch|sh|ss|x)es$|(?<![su])s$/i, "")
    .replace(/men$/, "man");
}

/** "orc 3", or the bare name of a creature that is alone. */
export function creatureName(stats: Stats, index: number): string {
  return stats.count === 1 ? stats.name : `${singularOf(stats)} ${index + 1}`;
}

/** "7 [12]", "7" or "[12]": brackets mark ascending AC. */
export function acText({ descendingAc, ascendingAc }: Stats): string {
  return [descendingAc, ascendingAc === undefined ? undefined : `[${ascendingAc}]`].join(" ").trim();
}

export function statLine(stats: Stats): string {
  const { descendingAc, ascendingAc, hitDice, challenge, morale, attack } = stats;
  const ac = descendingAc === undefined ? ascendingAc : acText(stats);
  const figures = Object.entries({ AC: ac, HD: hitDice, CR: challenge, ML: morale, "": attack });
  return figures
    .flatMap(([label, value]) => (value === undefined ? [] : `${label} ${value}`.trim()))
    .join(" · ");
}

export function initiativeText({ party, foes }: Initiative): string {
  if (party === foes) return `Both at once, ${party}–${foes}`;
  return party > foes ? `Party first, ${party}–${foes}` : `Foes first, ${foes}–${party}`;
}

/** How to check, for those still standing. */
export function moraleText(standing: readonly Stats[], rule: Morale | undefined): string {
  const scores = standing.filter(({ morale }) => morale !== undefined);
  if (rule && rule.holds !== "at-most-score")
    return `They hold on ${rule.holds.atLeast} or more on ${rule.dice}.`;
  const listed = scores.map(({ name, morale }) => (standing.length > 1 ? `${morale} (${name})` : morale));
  // A score says which dice it is for, whatever game it is brought into.
  const highest = Math.max(...scores.map(({ morale = 0 }) => morale));
  const dice = highest > 20 ? "d100" : highest > 12 ? "2d10" : scores.length > 0 ? "2d6" : rule?.dice;
  return dice
    ? `They hold on ${listed.join(" or ") || "their score"} or less on ${dice}.`
    : "Do they fight on?";
}
