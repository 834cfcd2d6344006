import type { Row } from "#core/records/kind.ts";
import { ownGrid } from "#features/rules/house-rules/model/grid.ts";
import type {
  GridLine,
  HouseWeapon,
  RulesChoice,
  Ruling,
} from "#features/rules/house-rules/model/records.ts";
import { byBlow, byClass, noSystem, type System } from "#features/rules/weapons/model/systems.ts";
import type { Weapon } from "#features/rules/weapons/model/weapon.ts";
import {
  builtInWeapons,
  type CombatRuleset,
  withHouseWeapons,
} from "#features/rules/weapons/model/weaponList.ts";

export interface HouseRules {
  weapons?: readonly Row<HouseWeapon>[];
  rulings?: readonly Row<Ruling>[];
  gridLines?: readonly Row<GridLine>[];
}

/** The rules as this table plays them. */
export interface Rulebook {
  ruleset: CombatRuleset;
  system: System;
  /** All that can be chosen. */
  systems: readonly System[];
  grid: System;
  ascending: boolean;
  weapons: readonly Weapon[];
  rulings: readonly Row<Ruling>[];
}

export function openRulebook(
  ruleset: CombatRuleset,
  choice: RulesChoice = {},
  house: HouseRules = {},
): Rulebook {
  const {
    system = "classes",
    systemBeforeGrid = "classes",
    acDirection = ruleset.combat.acDirection,
  } = choice;
  const { weapons = [], rulings = [], gridLines = [] } = house;
  const grid = ownGrid(gridLines);
  const systems = { classes: byClass, blow: byBlow, none: noSystem, grid };
  return {
    ruleset,
    // A grid that was never begun, or has been deleted, must not silently turn the modifiers off.
    system: systems[system === "grid" && gridLines.length === 0 ? systemBeforeGrid : system],
    systems: Object.values(systems),
    grid,
    ascending: acDirection === "ascending",
    weapons: withHouseWeapons(builtInWeapons(ruleset, choice.flatDamage), weapons),
    rulings,
  };
}

/** A descending AC as the table counts it. */
export function shownAc({ ascending, ruleset }: Rulebook, ac: number): number {
  return ascending ? ruleset.combat.acSum - ac : ac;
}
