import { describe, expect, test } from "vitest";
import { startingLines } from "#features/rules/house-rules/model/grid.ts";
import { ARMOURS, armourTypeForAc } from "#features/rules/weapons/model/armour.ts";
import { modifierAgainst } from "#features/rules/weapons/model/systems.ts";
import { bookOf, SIZE_GRID, targetOf, weaponOf } from "#tests/support/rules.ts";

const NOTHING = [0, 0, 0, 0];
const AXE = [0, 0, 1, 1];
const CLUB = [0, 0, 0, 2];
const SLASH = [0, 0, 0, -2];
const CRUSH = [0, -2, 2, 2];

/** Against no armour, leather, chain and plate: first under the classes, then by blow. */
const EXPECTED = {
  dagger: [NOTHING, NOTHING],
  silverdagger: [NOTHING, NOTHING],
  shortsword: [NOTHING, SLASH],
  sword: [NOTHING, SLASH],
  scimitar: [NOTHING, SLASH],
  twohandedsword: [NOTHING, SLASH],
  javelin: [NOTHING, NOTHING],
  spear: [NOTHING, NOTHING],
  lance: [NOTHING, NOTHING],
  polearm: [NOTHING, NOTHING],
  pike: [NOTHING, NOTHING],
  handaxe: [AXE, SLASH],
  battleaxe: [AXE, SLASH],
  greataxe: [AXE, SLASH],
  halberd: [AXE, CRUSH],
  club: [CLUB, CRUSH],
  torch: [CLUB, CRUSH],
  staff: [CLUB, CRUSH],
  mace: [CLUB, CRUSH],
  warhammer: [CLUB, CRUSH],
  flail: [CLUB, CRUSH],
  morningstar: [CLUB, CRUSH],
  maul: [CLUB, CRUSH],
  shortbow: [NOTHING, NOTHING],
  longbow: [NOTHING, NOTHING],
  compositebow: [NOTHING, NOTHING],
  crossbow: [NOTHING, NOTHING],
  lightcrossbow: [NOTHING, NOTHING],
  heavycrossbow: [NOTHING, NOTHING],
  sling: [NOTHING, NOTHING],
  holywater: [NOTHING, NOTHING],
  burningoil: [NOTHING, NOTHING],
};

function everyModifier({ weapons, system }) {
  const row = (weapon) => system.columns.map((column) => modifierAgainst(system, weapon, column).value);
  return Object.fromEntries(weapons.map((weapon) => [weapon.id, row(weapon)]));
}

const expected = (pick) => Object.fromEntries(Object.entries(EXPECTED).map(([id, rows]) => [id, pick(rows)]));
const ask = (book, weapon, target) =>
  modifierAgainst(book.system, weaponOf(book, weapon), targetOf(book, target));

describe.each(["odnd", "bx", "basic-fantasy"])("every weapon of %s against every armour", (id) => {
  test("has its class’s modifier under the four classes", () => {
    expect(everyModifier(bookOf(id, { system: "classes" }))).toEqual(expected((rows) => rows[0]));
  });

  test("has its blow’s modifier by type of blow", () => {
    expect(everyModifier(bookOf(id, { system: "blow" }))).toEqual(expected((rows) => rows[1]));
  });

  test("has none without a system", () => {
    expect(everyModifier(bookOf(id, { system: "none" }))).toEqual(expected(() => NOTHING));
  });
});

test("a modifier comes with its reason", () => {
  expect(ask(bookOf(), "Flail", "Plate").reason).toBe("Clubs get +2 against plate.");
  expect(ask(bookOf(), "Mace", "None").reason).toBe("Clubs get no modifier against no armour.");
  const byBlow = bookOf("odnd", { system: "blow" });
  expect(ask(byBlow, "Halberd", "Leather").reason).toBe("A crushing blow gets −2 against leather.");
  expect(ask(byBlow, "Sling", "Plate").reason).toContain("No type of blow is given");
});

test("a hide counts as the armour of its AC, and a shield never moves an armour into the next type", () => {
  expect([11, 9, 8, 7, 6, 5, 4, 3, -2].map(armourTypeForAc).join()).toBe(
    "none,none,none,leather,leather,chain,chain,plate,plate",
  );
  for (const { ac, type } of ARMOURS) expect(armourTypeForAc(ac - 1)).toBe(type);
});

test("a house weapon’s own modifier wins, and the rest follow the system", () => {
  const weapons = [{ id: "w", name: "Pick", weaponClass: "axes", modifiers: { plate: 0 } }];
  expect(everyModifier(bookOf("odnd", {}, { weapons })).w).toEqual([0, 0, 1, 0]);
});

describe("a grid of the table’s own", () => {
  const gridBook = (gridLines) => bookOf("odnd", { system: "grid" }, { gridLines });
  const fromClasses = startingLines("weapons").map(([id, line]) => ({ id, ...line }));

  test("starts out the same as the four classes", () => {
    expect(everyModifier(gridBook(fromClasses))).toEqual(expected((rows) => rows[0]));
  });

  test("gives a weapon the row of its name before that of its class, and of its class before its blow", () => {
    const row = (name, plate) => ({ id: name, axis: "row", name, modifiers: { "grid-plate": plate } });
    const book = gridBook([...fromClasses, row("flails", 4), row("Sword", -1), row("Piercing", 1)]);
    const values = ["Flail", "Mace", "Sword", "Dagger", "Long bow"].map(
      (name) => ask(book, name, "Plate").value,
    );
    expect(values).toEqual([4, 2, -1, 0, 1]);
  });

  test("can hold an attacker’s size against armours of its own", () => {
    const book = gridBook(SIZE_GRID);
    const giant = book.system.rows[1];
    expect(book.system.columns.map((column) => modifierAgainst(book.system, giant, column).value)).toEqual([
      0, 3, -1,
    ]);
    expect(book.system.targets.map(({ type }) => type)).toEqual([
      "leather",
      "plate",
      undefined,
      "none",
      "chain",
    ]);
    expect(ask(book, "Mace", "Plate mail")).toMatchObject({
      value: 0,
      reason: expect.stringContaining("No row"),
    });
  });
});
