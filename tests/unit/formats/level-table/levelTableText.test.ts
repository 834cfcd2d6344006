import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesets } from "#core/rulesets/index.ts";
import { readFraction, writeFraction } from "#core/text/formReader.ts";
import { campaignKind } from "#features/party/campaigns/model/campaign.ts";
import { charactersReached } from "#features/party/campaigns/model/columnReach.ts";
import {
  columnsOf,
  readRules,
  rulesDraftOf,
  withRuleset,
} from "#features/party/campaigns/model/rulesDraft.ts";
import { tablesOf } from "#formats/level-table/levelColumns.ts";
import { readLevelColumns, writeLevelTables } from "#formats/level-table/levelTableText.ts";

function readLevelTables(text, known) {
  const columns = readLevelColumns(text, known);
  return columns.ok ? tablesOf(columns.value) : columns;
}

function read(text) {
  const reading = readLevelTables(text, ["Fighter"]);
  return reading.ok ? writeLevelTables(reading.value) : reading.message;
}

test.each([
  "30, 100, 300, 1,000",
  "30,100,300,1000",
  "Level\tXP\t6-sided dice\n1→2\t30\t2\n2→3\t100\t3\n3→4\t300\t4\n4→5\t1000\t5\nNote: no more dice after level 5.",
  "0 30 100 300 1000",
  "30; 100; 300; 1.000",
  "30\n100\n300\n1 000\n",
  "My table\r\n\r\n0\r\n30\r\n100\r\n300\r\n1,000",
  "30\t100\t300\t1,000",
  'Level,XP\n1,0\n2,30\n3,100\n4,300\n5,"1,000"',
  "2\t30\n3\t100\n4\t300\n5\t1000",
  "Level 2: 30 XP\nLevel 3: 100 XP\nLevel 4: 300 XP\nLevel 5: 1,000 XP",
  "Level\t1\t2\t3\t4\t5\nXP\t0\t30\t100\t300\t1000",
  "| Level | Title | XP | HD |\n|---|---|--:|---|\n| 1 | Pup | – | 1d6 |\n| 2 | Cur | 30 | 2d6 |\n| 3 | Dog | 100 | 3d6 |\n| 4 | Hound | 300 | 4d6 |\n| 5 | Wolf | 1,000 | 5d6 |",
])("%j is one table for all", (text) => {
  expect(read(text)).toBe("All: 30, 100, 300, 1000");
});

test.each([
  "Fighter: 2,000, 4,000\nMagic User: 2,500",
  "Level\tFighter\tMagic User\n1\t0\t0\n2\t2,000\t2,500\n3\t4,000\t",
  ";Fighter XP;Magic User XP\n2;2.000;2.500\n3;4.000;-",
  "Saved,2026-01-02\nLevel,Fighter,Magic User,Remark\n2,2000,2500,checked\n3,4000,,",
  "Class,1,2,3\nFighter,0,2000,4000\nMagic User,0,2500,",
  "Class,Level,XP\nFighter,2,2000\nFighter,3,4000\nMagic User,2,2500",
  "Fighter\tMagic User\n2000\t2500\n4000",
])("%j is a table for each class", (text) => {
  expect(read(text)).toBe("Fighter: 2000, 4000\nMagic User: 2500");
});

test("a lone title names a class only if there is such a class", () => {
  expect([read("Fighter\n100"), read("Draft\n100")]).toEqual(["Fighter: 100", "All: 100"]);
});

test.each(
  [
    ["30, 100, 100", /Line 1: thresholds must rise, but level 4 has 100 after 100/],
    ["1,500, 900", /must rise/],
    ["Level,XP\n2,300\n3,200", /Line 3: thresholds must rise/],
    ["30,100,300", /two ways/],
    ["30,100,300,1,000", /must rise|part of a number/],
    ["30\n12abc\n300", /Line 2: “12abc” is not a number/],
    ["30\nlots\n300", /Line 2: “lots” is not a number/],
    ["l00, 200, 300", /“l00” is not a number/],
    ["Level XP\n2 300\n3 200", /Line 3: thresholds must rise/],
    ["2,000\n1,000", /Line 2: thresholds must rise/],
    ["Fighter: lots\nThief: 1200", /Line 1: “lots” is not a number/],
    ["Level\tXP\n2\t30\n4\t100", /Line 3: level 3 should come next, not 4/],
    ["Level\tXP\n1\t2000\n2\t4000", /level 1 starts at 0 XP/],
    ["Fighter: 10\nfighter: 20", /two tables for Fighter/],
    ["Level\n1\n2", /no XP figures/],
    ["Level,XP\n#N/A,0\n2,300", /Line 2: “#N.A” is not a number/],
    ["", /Enter the XP for level 2/],
    ["1, ".repeat(20_000), /at most 50,000 characters/],
  ].map(([text, message]) => ({ start: text.slice(0, 30), text, message })),
)("$start is refused with the cause", ({ text, message }) => {
  expect(read(text)).toMatch(message);
});

test("whatever is read from any text can be stored", () => {
  const pieces = fc.constantFrom(
    "1",
    "2",
    "30",
    "000",
    ",",
    ", ",
    "\t",
    "\n",
    " ",
    ":",
    '"',
    "-",
    "XP",
    "Level",
    "Class",
    "Elf",
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 20 }), (parts) => {
      const { ok, value, message } = readLevelTables(parts.join(""));
      expect(message ?? "").not.toMatch(/undefined/);
      if (ok) expect(campaignKind.problem({ name: "", ruleset: "own", levelTables: value })).toBeNull();
    }),
    { seed: 5, numRuns: 3000 },
  );
});

test.each([...rulesets.map(({ id }) => id), "own"])(
  "the untouched rules form of %s changes nothing",
  (ruleset) => {
    expect(readRules(rulesDraftOf({ ruleset })).value).toEqual({ ruleset });
  },
);

test.each([
  ["1/3", 1 / 3],
  ["0,5", 0.5],
  ["1½", 1.5],
  ["25%", 0.25],
  ["9/8", 1.125],
  ["0.005", 0.005],
])("the fraction %s is read, and written back", (text, value) => {
  expect(readFraction(text, 0, 100).value).toBe(value);
  expect(readFraction(writeFraction(value), 0, 100).value).toBe(value);
});

const KNOWN = ["Fighter", "Thief", "Elf", "Magic-User"];
const proposals = (text) =>
  readLevelColumns(text, KNOWN).value.map(({ appliesTo, doubt }) => [appliesTo, Boolean(doubt)]);

test.each([
  "Cumulative XP",
  "Minimum XP",
  "XP to reach level",
  "Experience Points Required",
  "**Total XP**",
  "Min. Exp.",
])("a column headed %s is for every class, without a doubt", (heading) =>
  expect(proposals(`Level\t${heading}\n1\t0\n2\t30\n3\t100`)).toEqual([["", false]]),
);

test("plurals name their classes", () => {
  const text = "Fighters: 10, 20\nThieves: 5, 9\nElves: 30, 40\nMagic users: 7, 8\nBard: 1, 2";
  expect(proposals(text)).toEqual([...KNOWN, "Bard"].map((name) => [name, false]));
});

test.each([
  ["Level\tGlory XP\n2\t30", [["", true]]],
  ["## Thief advancement\n| Level | XP |\n| 2 | 30 |", [["Thief", true]]],
  [
    "Level\tTotal XP\tXP for this level\n2\t30\t30\n3\t100\t70",
    [
      ["", false],
      [null, true],
    ],
  ],
  ["Level\tTotal XP\tXP to next\n1\t0\t30\n2\t30\t70", [["", false]]],
])("%j is proposed with a doubt wherever it is a guess", (text, expected) => {
  expect(proposals(text)).toEqual(expected);
});

test("a range starts its level at its lower end", () => {
  expect(read("XP\tLevel\n0–2,000\t1\n2,001–4,000\t2\n4,001+\t3")).toBe("All: 2001, 4001");
});

test("a column for nobody is seen, and the user's choice is what is stored", () => {
  const party = [{ name: "Ada", classes: ["Thief"] }];
  const draft = { ...rulesDraftOf({ ruleset: "bx" }), table: "Rogues: 10, 20" };
  const chosen = { ...draft, appliesTo: { "0 Rogues": "Thief" } };
  expect([draft, chosen].map((one) => charactersReached("bx", columnsOf(one, []).value, party))).toEqual([
    [[]],
    [["Ada"]],
  ]);
  const stored = readRules(chosen).value;
  expect(stored.levelTables).toEqual([{ className: "Thief", thresholds: [10, 20] }]);
  expect(readRules(rulesDraftOf(stored)).value).toEqual(stored);
});

test("another ruleset keeps a pasted table and a typed rate, and replaces the rest", () => {
  const typed = { table: "30, 100", xpRate: "2" };
  const own = rulesDraftOf({ ruleset: "own" });
  expect(withRuleset({ ...rulesDraftOf({ ruleset: "bx" }), ...typed }, "own")).toEqual({ ...own, ...typed });
  expect(withRuleset(rulesDraftOf({ ruleset: "bx" }), "own")).toEqual(own);
});

test.each([
  "Level,Threshold,Hit Dice\n1,0,1\n2,2000,2\n3,4000,3",
  "Level,XP From,XP To\n1,0,1999\n2,2000,3999\n3,4000,7999",
  "Everyone: 2000, 4000",
  "Default: 2000, 4000",
])("%j names no class", (text) => {
  expect(read(text)).toBe("All: 2000, 4000");
});
