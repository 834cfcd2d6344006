import type { Ruleset } from "#core/rulesets/ruleset.ts";
import { capitalised, formatNumber } from "#core/text/format.ts";
import { type Table, table } from "./table.ts";
import type { TopicId } from "./topics.ts";

/** The lists of a game whose weapons and armour have cards of their own, so their rows are not `named`. */
export function combatTables({ combat }: Ruleset, topic: TopicId): Table[] {
  if (!combat) return [];
  const columns = ["Price", `Weight (${combat.weightUnit})`];
  const cells = ({ costGp, weight }: { costGp: number; weight?: number }): string[] => [
    `${formatNumber(costGp, 2)} gp`,
    weight === undefined ? "–" : formatNumber(weight, 1),
  ];
  if (topic === "weapon-list") {
    const rows = combat.weapons.map((weapon) => [weapon.name, weapon.damage, ...cells(weapon)]);
    return [table(["Weapon", "Damage", ...columns], rows)];
  }
  if (topic === "armour-list") {
    const rows = Object.entries(combat.armour)
      .filter(([, { costGp }]) => costGp > 0)
      .map(([name, piece]) => [capitalised(name), ...cells(piece)]);
    return [table(["Armour", ...columns], rows)];
  }
  return [];
}
