import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BASIC_EXPERT_COINS, formatCoins } from "#core/coins/coins.ts";
import { parseTreasure } from "#formats/treasure/parseTreasure.ts";
import { countedGp, takenFrom, worthOf } from "#formats/treasure/row.ts";
import { draftOf, readRow } from "#formats/treasure/rowDraft.ts";
import { typedRows, withEdit, withoutEdit } from "#formats/treasure/typedRows.ts";
import { PHRASES } from "./phrases.ts";

const VALUES = BASIC_EXPERT_COINS;

/** "300 gp" for coins and "3 gems @50" for items, in brackets where not counted and with "?" for a doubt. */
function shown(row) {
  const words =
    row.kind === "coins" ? `${row.count} ${row.coin}` : `${row.count} ${row.name} @${row.each ?? ""}`;
  return (row.counted ? words : `(${words})`) + (row.doubts.length > 0 ? "?" : "");
}
const rowsIn = (text, options) => parseTreasure(text, options).rows.map(shown).join("; ");

describe.each([false, true])("with prose %s", (prose) => {
  test.each([
    [
      "300 gp, a ruby 100gp, a peridot 500gp, a silver dagger 30gp",
      "300 gp; 1 ruby @100; 1 peridot @500; 1 silver dagger @30",
    ],
    ["a zither 30 gp, 20 sp", "1 zither @30; 20 sp"],
    ["an ivory box (150 gp)", "1 ivory box @150"],
    ["zither: 30 gp", "1 zither @30"],
    ["theodolite: 30 gp", "1 theodolite @30?"],
    ["Secret compartment: 30 gp", "30 gp"],
    ["Gems: 10gp, 50gp, 100gp", "1 Gems @10; 1 Gems @50; 1 Gems @100"],
    ["Gems: 500 gp, 300 gp", "1 Gems @500; 1 Gems @300?"],
    ["Gems: 500 gp, 300 gp in a sack", "1 Gems @500; 300 gp"],
    ["Ruby x3 100gp each", "3 Ruby @100"],
    ["4 casks of brandy at 25 gp a cask", "4 casks of brandy @25"],
    ["A ring and two bracelets, each worth 20 gp", "3 ring and bracelets @20?"],
    ["A gem that looks worth 500 gp", "1 gem that looks @500?"],
    ["a jewelled coffer [150 gp]", "1 jewelled coffer @150"],
    ["silver dagger: 30 gp", "1 silver dagger @30"],
    ["- Longsword – 15 gp\n- Tankard = 20 sp", "1 Longsword @15; 1 Tankard @2"],
    ["| Harp | 200 gp |\n| Coins | 50 gp |", "1 Harp @200; 50 gp"],
    ["a sack of spices: 40 gp", "1 sack of spices @40"],
    ["3 bolts of silk, 40 gp each", "3 bolts of silk @40"],
    ["6 bottles of wine, 5 gp per bottle", "6 bottles of wine @5"],
    ["two 30 gp daggers", "2 daggers @30"],
    ["A jade idol (500 gp)", "1 jade idol @500"],
  ])("a name beside an amount makes an item: %j", (text, rows) => expect(rowsIn(text, { prose })).toBe(rows));

  test.each([
    ["In the chest we found 1,200 gp", "1200 gp"],
    ["Under the bed, we found 30 sp.", "30 sp"],
    ["The orcs dropped 30 gp", "30 gp"],
    ["Aldric picked up 30 gp", "30 gp"],
    ["A skeleton clutches 30 gp.", "30 gp"],
    ["We searched the room. There were 30 gp hidden in a boot.", "30 gp"],
    ["Goblins: 30 gp", "30 gp"],
    ["the chief (30 gp)", "30 gp"],
    ["Room 3: 30 gp", "30 gp"],
    ["pouch: 30 gp", "30 gp"],
    ["a sack of coins (30 gp)", "30 gp"],
    ["4 orcs, 2 gp each", "8 gp"],
    ["an ivory box holding 30 gp", "30 gp"],
  ])("a place, an owner or a story is no item: %j", (text, rows) =>
    expect(rowsIn(text, { prose })).toBe(rows),
  );

  test.each([
    ["8 silver ingots (20 gp per ingot)", "8 silver ingots @20"],
    ["5 pearls, 10 gp per pearl", "5 pearls @10"],
    ["4 furs worth 10 gp/fur", "4 furs @10"],
    ["2 rings and 3 bracelets worth 10 gp each", "5 rings and bracelets @10"],
    ["two cups and four silver plates (5 gp each)", "6 cups and silver plates @5"],
    ["a ring and a torc worth 10 gp each", "2 ring and torc @10"],
    ["2 rings, 2 combs and 3 pins worth 10 gp each", "7 rings and combs and pins @10?"],
    ["Two sacks hold five 20 gp gems each", "10 gems @20"],
    ["Three guards carry a 10 gp ring apiece", "3 ring @10"],
  ])("“each” finds all that it counts: %j", (text, rows) => expect(rowsIn(text, { prose })).toBe(rows));

  test.each([
    ["An idol worth 200 gp.\nTreasure: 200 gp in coins", "1 idol @200; 200 gp"],
    ["An idol worth 200 gp.\nTreasure: 2,000 sp", "1 idol @200; 2000 sp"],
    ["An idol worth 200 gp.\nTreasure: 200 gp", "1 idol @200; (200 gp)?"],
    ["An idol worth 200 gp.\nTreasure: idol (200 gp)", "1 idol @200; (1 idol @200)"],
    ["An idol worth 200 gp.\nTreasure: crown (200 gp)", "1 idol @200; 1 crown @200?"],
    ["Worth 300 gp whole. Broken up, worth 50 gp.", "1 Worth 300 gp @300; (50 gp)?"],
    ["A crown worth 300 gp. If melted down, the crown is worth 50 gp.", "1 crown @300; (50 gp)?"],
    ["A vase worth 300 gp intact, 50 gp in pieces", "1 vase @300; (50 gp)?"],
    ["A vase worth 300 gp. A broken crown worth 50 gp.", "1 vase @300; 1 broken crown @50"],
  ])("only what is said twice counts once: %j", (text, rows) => expect(rowsIn(text, { prose })).toBe(rows));

  test.each([
    ["500 gp (fake)", "(500 gp)?"],
    ["500 gp, all counterfeit", "(500 gp)?"],
    ["An illusion of 500 gp", "(500 gp)?"],
    ["a ruby worth 500 gp (already taken)", "(1 ruby @500)?"],
    ["The chest once held 500 gp.", "(500 gp)?"],
    ["The reeve offers 200 gp for it", "(200 gp)?"],
    ["She promises them 200 gp", "(200 gp)?"],
    ["The reeve will pay 200 gp for it", "200 gp?"],
    ["~~100 gp~~", "(100 gp)?"],
    ["~~a ruby worth 100 gp, 5 sp~~, 20 gp", "(1 ruby @100)?; (5 sp)?; 20 gp"],
    ["a score of gold pieces", "20 gp?"],
    ["three score silver coins", "60 sp?"],
    ["a wooden box (150 gp)", "150 gp?"],
    ["532 gold crescents", "532 gold crescents @?"],
  ])("a doubtful amount is a row that says why: %j", (text, rows) => {
    expect(rowsIn(text, { prose })).toBe(rows);
    expect(parseTreasure(text, { prose }).remarks).not.toEqual([]);
  });

  test.each(["hundreds of gold pieces", "a ruby worth 500", "a few gp"])(
    "%j is a doubt, with no value",
    (text) => {
      expect(parseTreasure(text, { prose })).toMatchObject({ gp: 0, remarks: [expect.any(String)] });
    },
  );

  test("rows come to the sum, and each of their doubts has a remark", () => {
    for (const [text] of Object.values(PHRASES).flat()) {
      const { rows, gp, remarks } = parseTreasure(text, { prose });
      expect(countedGp(rows, VALUES), text).toBe(gp);
      expect(rows.flatMap((row) => row.doubts).length, text).toBe(remarks.length);
    }
  });
});

test("a label keeps its bracket, and a story is no part of a name", () => {
  expect(parseTreasure("A jade idol (500 gp), 5 gp").finds[0].text).toBe("A jade idol (500 gp)");
  expect(parseTreasure("In the chest we found a potion and 50 gp").unvalued).toEqual(["a potion"]);
  expect(rowsIn("2 potions and 3 gems worth 10 gp each")).toBe("2 potions @; 3 gems @10");
  expect(rowsIn("a potion, 100 gp")).toBe("1 a potion @; 100 gp");
});

test("any plain list is one row an entry, with no doubt", () => {
  const value = fc.integer({ min: 1, max: 9999 });
  const name = fc.constantFrom("ruby", "peridot", "silver dagger", "ivory box", "silk cloak", "brass lamp");
  const form = fc.constantFrom("a N Vgp", "N: V gp", "a N (V gp)", "N worth V gp", "N - V gp");
  const entry = fc.oneof(
    fc.tuple(value, fc.constantFrom("gp", "sp", "cp")).map((words) => [words.join(" "), words.join(" ")]),
    fc
      .tuple(form, name, value)
      .map(([words, n, v]) => [words.replace("N", n).replace("V", v), `1 ${n} @${v}`]),
  );
  fc.assert(
    fc.property(
      fc.uniqueArray(entry, { selector: ([text]) => /\d+/.exec(text)[0] }),
      fc.constantFrom(", ", "\n", "; "),
      (entries, gap) => {
        const { rows } = parseTreasure(entries.map(([text]) => text).join(gap));
        expect(rows.map(shown).join("; ").replaceAll("?", "")).toBe(entries.map(([, row]) => row).join("; "));
        // Coins after "ivory box: 5 gp," may be inside it.
        expect(rows.filter((row) => row.name !== "ivory box").flatMap((row) => row.doubts)).toEqual([]);
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});

test("printed coins read back in the locale that printed them", () => {
  const locales = fc.constantFrom("en", "de", "fr", "de-CH", "es", "pl", "en-IN", "ar-EG", "sv");
  fc.assert(
    fc.property(fc.nat(99_999_999), locales, (thousandths, locale) => {
      const gp = thousandths / 1000;
      expect(parseTreasure(`${gp.toLocaleString(locale)} gp, 2 sp`, { locale }).rows).toMatchObject([
        { count: gp },
        { count: 2 },
      ]);
    }),
    {
      seed: 4,
      numRuns: 500,
      examples: [
        [1125, "de"],
        [1125, "en"],
        [1_125_000, "de"],
        [1_125_125, "fr"],
      ],
    },
  );
  expect(parseTreasure("1,200 gp", { locale: "de" }).gp).toBe(1200);
  expect(parseTreasure(formatCoins({ gp: 1125 })).gp).toBe(1125);
});

describe("rows in a form", () => {
  const gem = { kind: "item", count: 2, name: "gem", each: 5, counted: true };
  const gpOf = (text, edits) =>
    countedGp(
      typedRows(text, edits, VALUES).map(({ row }) => row),
      VALUES,
    );

  test("edits, removals and additions outlast more typing", () => {
    const [first, second] = typedRows("10 gp, 20 gp", {}, VALUES);
    const edits = withEdit(withEdit(withEdit({}, first.id, gem), second.id, null), undefined, {
      ...gem,
      count: 3,
    });
    expect(gpOf("1 gp, 10 gp, 20 gp", edits)).toBe(26);
    expect(gpOf("1 gp, 10 gp, 20 gp", withoutEdit(edits, second.id))).toBe(46);
  });

  test("changing the kind keeps the worth, and an untouched third stays exact", () => {
    const [gems] = parseTreasure("3 gems worth 100 gp").rows;
    const draft = draftOf(gems, VALUES);
    expect(worthOf(readRow(draft, VALUES, gems).value, VALUES)).toBe(100);
    const coins = readRow({ ...draft, kind: "coins" }, VALUES, gems).value;
    expect(takenFrom([coins], VALUES)).toMatchObject([{ kind: "coins", count: 100, amount: { coin: "gp" } }]);
    expect(readRow({ ...draft, each: "lots" }, VALUES).errors.each).toContain("not a number");
  });
});
