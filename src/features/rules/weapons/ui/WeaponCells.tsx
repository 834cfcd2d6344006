import type { JSX } from "preact";
import type { Weapon } from "#features/rules/weapons/model/weapon.ts";

/** What a row shows of a weapon that has no modifiers to show. */
export function WeaponCells({ weapon: { damage, cost, range } }: { weapon: Weapon }): JSX.Element {
  const figures = Object.entries({ Damage: damage, Cost: cost, Range: range }).filter(([, value]) => value);
  return (
    <span class="rules-cells rules-figures">
      {figures.map(([name, value]) => (
        <span key={name}>
          <small>{name}</small> {value.replaceAll(" / ", "/")}{" "}
        </span>
      ))}
    </span>
  );
}
