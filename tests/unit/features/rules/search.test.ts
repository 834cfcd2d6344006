import fc from "fast-check";
import { expect, test } from "vitest";
import { entriesOf } from "#features/rules/lookup/model/entries.ts";
import { createSearch } from "#features/rules/lookup/model/search.ts";
import { modifierAgainst } from "#features/rules/weapons/model/systems.ts";
import { bookOf, SIZE_GRID } from "#tests/support/rules.ts";

function searchOf(book) {
  const search = createSearch(entriesOf(book), book);
  return (query) =>
    search(query).map(({ entry, against: target }) =>
      target
        ? `${entry.title} ${target.name} ${modifierAgainst(book.system, entry.attacker, target).value}`
        : entry.title,
    );
}

const search = searchOf(bookOf());

test.each([
  ["polearm", "Pole arm"],
  ["POLE-ARMS", "Pole arm"],
  ["zweihander", "Two-handed sword"],
  ["Zweihänder", "Two-handed sword"],
  ["2h sword", "Two-handed sword"],
  ["two handed", "Two-handed sword"],
  ["bardiche", "Halberd"],
  ["lochaber", "Halberd"],
  ["halbred", "Halberd"],
  ["francisca", "Hand axe"],
  ["arbalest", "Heavy crossbow"],
  ["mail", "Chain"],
  ["chainmail", "Chain"],
  ["plate mail", "Plate"],
  ["leather armor", "Leather"],
  ["gambeson", "Leather"],
  ["morningstar", "Morning star"],
  ["  morning   stars ", "Morning star"],
  ["fla", "Flail"],
  ["mac", "Mace"],
  ["maces", "Mace"],
  ["swo", "Sword"],
  ["sword", "Sword"],
  ["swords", "Swords"],
  ["sil", "Silver"],
  ["werewolves", "Silver"],
  ["wight", "Silver"],
  ["quasit", "Cold iron"],
  ["cold-iron", "Cold iron"],
  ["invisible", "Incorporeal or invisible foes"],
  ["encumbrance", "Movement and encumbrance"],
  ["cramped", "Swords"],
  ["flail costs", "Flail"],
  ["what a mace gets against plate", "Mace Plate 2"],
  ["what are wights’ weaknesses?", "Silver"],
  ["wight weakness", "Silver"],
  ["charge", "Spears"],
  ["warhammer", "War hammer"],
  ["mace plate", "Mace Plate 2"],
  ["maceplate", "Mace Plate 2"],
  ["plate vs. mace", "Mace Plate 2"],
  ["mace vs magic plate and shield", "Mace Plate 2"],
  ["mace p", "Mace Plate 2"],
  ["mace v plate armor", "Mace Plate 2"],
  ["mace against chain mail", "Mace Chain 0"],
  ["mace no armour", "Mace None 0"],
  ["axe vs chain", "Axes Chain 1"],
  ["battle axe mail", "Battle axe Chain 1"],
  ["halbred plate", "Halberd Plate 1"],
  ["what does my flail do against plate?", "Flail Plate 2"],
  ["how much damage does a mace do", "Mace"],
  ["long sword dmg", "Sword"],
  ["magic sword", "Sword"],
  ["claymore", "Two-handed sword"],
  ["glaive", "Pole arm"],
  ["xbow", "Light crossbow"],
  ["two-handed axe", "Great axe"],
  ["throwing knife", "Dagger"],
  ["sling stones", "Sling"],
  ["full plate", "Plate"],
  ["padded", "Leather"],
  ["silvered", "Silver"],
  ["armor class", "Attack table"],
  ["shield ac", "Shield"],
  ["short range", "Range"],
  ["blunt", "Clubs"],
  ["piercing", "Pierce"],
  ["best weapon against plate", "Plate"],
  ["axe vs ac 5", "Axes Chain 1"],
  ["mace ac2", "Mace Plate 2"],
  ["mace agai", "Mace"],
  ["mace vs werewolf", "Silver"],
  ["sword vs shield", "Shield"],
  ["set spear against charge", "Spears"],
])("“%s” puts %s first", (query, first) => {
  expect(search(query)[0]).toBe(first);
});

test.each(["", " - ", "xyzzy", "mace xyzzy", "ring mail", "war pick"])("“%s” matches nothing", (query) => {
  expect(search(query)).toEqual([]);
});

test.each([
  ["dagger cost", "Cost: 3 gp. d4, swords, thrown"],
  ["how much is chainmail", "Cost: 30 gp. AC 5, or 4 with a shield."],
  ["how much damage does a mace do", "d6, clubs"],
  ["weight of a mace", expect.stringMatching(/^Weight: 50 /)],
  ["longbow range", expect.stringMatching(/^Range: \d/)],
])("the row for “%s” holds the fact asked for", (query, answer) => {
  const book = bookOf();
  expect(createSearch(entriesOf(book), book)(query)[0].entry.answer).toEqual(answer);
});

test("an AC in a question is read as the table counts it, unless only the other way makes sense", () => {
  expect(searchOf(bookOf("odnd", { acDirection: "ascending" }))("mace vs AC 10")[0]).toBe("Mace None 0");
  for (const ac of ["16", "-5", "−8"]) expect(search(`mace vs AC ${ac}`)[0]).toBe("Mace Plate 2");
});

test.each([
  ["wight", "Light"],
  ["wights", "Light"],
  ["fight", "Light"],
  ["weight", "Light"],
  ["rope", "Silver"],
  ["save", "Staff"],
])("the known word “%s” is not taken for %s", (query, other) => {
  expect(searchOf(bookOf("basic-fantasy"))(query).filter((title) => title.startsWith(other))).toEqual([]);
});

test.each([
  ["giant chain + shield", "Giant Chain + shield 2"],
  ["giant vs chain mail and shield", "Giant Chain + shield 2"],
  ["mace against chain with a shield", "Mace Chain + shield -1"],
  ["giant chain", "Giant Chain 1"],
  ["giant ac 2", "Giant AC 2 4"],
  ["AC2 vs giants", "Giant AC 2 4"],
  ["ac 2", "Giant AC 2 4"],
  ["giant ac -2", "Giant AC −2 5"],
  ["giant ac 3", "Giant Plate 3"],
])("with the table’s own columns, “%s” is %s", (query, first) => {
  const columns = ["Chain", "Chain + shield", "Plate", "AC 2", "AC −2"];
  const gridLines = [
    ...columns.map((name, at) => ({ id: `c${at + 1}`, axis: "column", name })),
    { id: "r1", axis: "row", name: "Giant", modifiers: { c1: 1, c2: 2, c3: 3, c4: 4, c5: 5 } },
    { id: "r2", axis: "row", name: "Clubs", modifiers: { c2: -1 } },
  ];
  expect(searchOf(bookOf("odnd", { system: "grid" }, { gridLines }))(query)[0]).toBe(first);
});

test("a row of the system in use comes before its rival", () => {
  expect(searchOf(bookOf("odnd", { system: "blow" }))("blunt")).toEqual(["Crush", "Clubs"]);
});

test("by type of blow, an axe is asked about weapon by weapon", () => {
  const found = searchOf(bookOf("odnd", { system: "blow" }))("axe vs chain");
  expect(found.slice(0, 3)).toEqual(["Hand axe Chain 0", "Battle axe Chain 0", "Halberd Chain 2"]);
});

test("house rules are found by title, other name and text, in any script", () => {
  const house = {
    weapons: [{ id: "w", name: "Épée", otherNames: "rapier, foil", weaponClass: "axes" }],
    rulings: [
      { id: "a", title: "Tumbling damage", text: "A d6 for every ten feet, unless into water." },
      { id: "b", title: "Щиты", text: "盾は砕ける" },
    ],
    gridLines: SIZE_GRID,
  };
  const first = (query, choice) => searchOf(bookOf("odnd", choice, house))(query)[0];
  expect(["epee", "foils", "rapier chain"].map((query) => first(query))).toEqual([
    "Épée",
    "Épée",
    "Épée Chain 1",
  ]);
  expect(["tumblng", "ten feet", "щит", "盾は"].map((query) => first(query))).toEqual([
    "Tumbling damage",
    "Tumbling damage",
    "Щиты",
    "Щиты",
  ]);
  expect(first("giants vs plate", { system: "grid" })).toBe("Giant Plate mail 3");
});

test("any one typo in a weapon’s name still finds it among the first three", () => {
  const names = bookOf().weapons.flatMap(({ name, source }) => (source === "borrowed" ? [] : name));
  const typos = [
    (name, at) => name.slice(0, at) + name.slice(at + 1),
    (name, at, letter) => name.slice(0, at) + letter + name.slice(at),
    (name, at, letter) => name.slice(0, at) + letter + name.slice(at + 1),
    (name, at) => name.slice(0, at) + name.charAt(at + 1) + name[at] + name.slice(at + 2),
  ];
  const found = (name, typo, place, letter) => {
    expect(search(typo(name, place % name.length, letter)).slice(0, 3)).toContain(name);
  };
  const letters = fc.constantFrom(..."abcdefghijklmnopqrstuvwxyz");
  fc.assert(fc.property(fc.constantFrom(...names), fc.constantFrom(...typos), fc.nat(), letters, found), {
    seed: 1,
    numRuns: 1000,
  });
});
