import type { Row } from "#core/records/kind.ts";
import { runTogether } from "#features/rules/lookup/model/spelling.ts";
import { ARMOURS, type Target } from "#features/rules/weapons/model/armour.ts";
import { byBlow, byClass, type System, type SystemRow } from "#features/rules/weapons/model/systems.ts";
import type { Weapon } from "#features/rules/weapons/model/weapon.ts";
import type { GridLine } from "./records.ts";

function column({ id, name }: Row<GridLine>): Target {
  const armour = ARMOURS.find(({ names }) => names.map(runTogether).includes(runTogether(name)));
  return { id, name, names: [name, ...(armour?.names ?? [])], type: armour?.type };
}

/**
 * The table's own grid as a system. A column named for an armour is that armour. A weapon takes the row named for it,
 * or else for its class, or else for its blow. Other rows, such as an attacker's size, are picked by hand.
 */
export function ownGrid(lines: readonly Row<GridLine>[]): System {
  const columns = lines.filter((line) => line.axis === "column").map(column);
  const rows = lines
    .filter((line) => line.axis === "row")
    .map(({ id, name, modifiers = {} }) => ({
      id,
      name,
      names: [name],
      modifiers,
      subject: `In your grid, ${name} gets`,
    }));
  const byName = new Map(rows.map((row) => [runTogether(row.name), row]));
  const found = new Map<Weapon, SystemRow | undefined>();
  function findRow(weapon: Weapon): SystemRow | undefined {
    const kinds = [byClass, byBlow].flatMap((system) => system.rowFor(weapon)?.names ?? []);
    return [...weapon.names, `${weapon.name}s`, ...kinds]
      .map((one) => byName.get(runTogether(one)))
      .find(Boolean);
  }
  return {
    id: "grid",
    name: "Own grid",
    rows,
    columns: columns.length > 0 ? columns : ARMOURS,
    targets: [...columns, ...ARMOURS.filter(({ type }) => !columns.some((one) => one.type === type))],
    rowFor(weapon) {
      if (!found.has(weapon)) found.set(weapon, findRow(weapon));
      return found.get(weapon);
    },
    noRow: "No row of your grid is named for it, its class or its blow.",
  };
}

export type GridStart = "weapons" | "sizes";

/** Lines to begin from. Their ids are fixed, so that two devices that begin alike end with one grid. */
export function startingLines(start: GridStart): [id: string, line: GridLine][] {
  const rows =
    start === "weapons"
      ? byClass.rows
      : ["Small", "Man-sized", "Large", "Giant"].map((name) => ({ name, modifiers: {} }));
  const idOf = (name: string): string => `grid-${runTogether(name)}`;
  return [
    ...ARMOURS.map(({ name }): GridLine => ({ axis: "column", name })),
    ...rows.map(({ name, modifiers }): GridLine => {
      const cells = Object.entries<number>(modifiers).map(([type, value]) => [idOf(type), value]);
      return { axis: "row", name, modifiers: Object.fromEntries(cells) };
    }),
  ].map((line) => [idOf(line.name), line]);
}
