import type { Die } from "#core/dice/die.ts";
import { shapeName } from "#core/dice/shape.ts";

/** Whether the user has named the die or said anything of it. One without that and without rolls is not worth keeping. */
export function isDescribed(die: Die): boolean {
  const { name, maker, colour, edge, set, note, archived } = die;
  const hasGivenName = name.replace(/ [A-Z]{1,2}$/, " ") === `${shapeName(die)} `;
  return !hasGivenName || [maker, colour, edge, set, note, archived].some(Boolean);
}
