import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesets } from "#core/rulesets/index.ts";
import { readFraction, writeFraction } from "#core/text/formReader.ts";
import { campaignKind } from "#features/party/campaigns/model/campaign.ts";
import { readRules, rulesDraftOf } from "#features/party/campaigns/model/rulesDraft.ts";
import { readLevelTables, writeLevelTables } from "#formats/level-table/levelTableText.ts";

function read(text) {
  const reading = readLevelTables(text, ["Fighter"]);
  return reading.ok ? writeLevelTables(reading.value) : reading.message;
}

test.each([
  "30, 100, 300, 1,000",
  "30,100,300,1000",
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
    ["Fighter: 10\nfighter: 20", /two tables for fighter/],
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
