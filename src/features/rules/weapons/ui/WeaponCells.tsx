import type { JSX } from "preact";
import type { Weapon } from "#features/rules/weapons/model/weapon.ts";

/** What a row shows beside a weapon's damage, where it has no modifiers to show. */
export function WeaponCells({ weapon: { cost, range } }: { weapon: Weapon }): JSX.Element {
  return (
    <span class="rules-figures">
      {cost} {range && <small>Range {range.replaceAll(" / ", "/")}</small>}
    </span>
  );
}
