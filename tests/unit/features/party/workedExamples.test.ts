import { expect, test } from "vitest";
import { findRuleset } from "#core/rulesets/index.ts";
import { readMonster, readTreasure } from "#features/party/awards/model/partDrafts.ts";
import { rulesOf } from "#features/party/campaigns/model/rules.ts";
import { primeBonus } from "#features/party/characters/model/primeRequisite.ts";
import { campaignOf, several } from "#tests/support/books.ts";

test.each([
  ["bx", 6600, 4, 2, 1100, 550],
  ["basic-fantasy", 2000, 4, 1, 444, 222],
  ["adnd1e", 1200, 1, 2, 400, 200],
  ["basic-fantasy", 10_000, 2, 6, 2000, 1000],
])(
  "%s divides %i among %i characters and %i retainers",
  (ruleset, xp, pcs, retainers, each, eachRetainer) => {
    const game = campaignOf(
      { ruleset },
      { ...several(pcs, "pc"), ...several(retainers, "hired", { share: 0.5 }) },
    );
    game.award(xp);
    expect(game.xp()).toEqual([...Array(pcs).fill(each), ...Array(retainers).fill(eachRetainer)]);
  },
);

test.each([
  ["basic-fantasy", "Thief", 1000, 2000, 2499, 501],
  ["odnd", "Fighting-Man", 0, 5000, 3999, 1001],
])("%s stops a %s one point short of a second level", (ruleset, className, startXp, gain, xp, lost) => {
  const game = campaignOf({ ruleset }, { A: { classes: [className], startXp } });
  expect(game.award(gain).changes[0].lost).toBe(lost);
  expect([game.xp(), game.levels()]).toEqual([[xp], [2]]);
});

test("first edition divides among the survivors", () => {
  const game = campaignOf({ ruleset: "adnd1e" }, several(12, "pc"));
  game.enter("death", ["pc0", "pc1"]);
  game.award(4300, { recipients: Object.keys(several(12, "pc")) });
  expect(game.xp()).toEqual([0, 0, ...Array(10).fill(430)]);
});

test.each([
  [{ ruleset: "adnd1e" }, 975, { A: { bonusPercent: 10 } }, 1073],
  [{ ruleset: "adnd1e", rounding: "down" }, 975, { A: { bonusPercent: 10 } }, 1072],
  [{ ruleset: "own", rounding: "up" }, 535, several(4, "pc"), 134],
  [{ ruleset: "own", rounding: "nearest" }, 535, several(4, "pc"), 134],
  [{ ruleset: "own", rounding: "down" }, 535, several(4, "pc"), 133],
])("%j rounds an award of %i as its source does", (campaign, xp, party, gain) => {
  expect(campaignOf(campaign, party).award(xp).changes[0].gain).toBe(gain);
});

test("two classes split XP and lose the odd point", () => {
  const game = campaignOf({ ruleset: "adnd1e" }, { A: { classes: ["Fighter", "Thief"] } });
  game.award(125);
  expect(game.ledger().standings[0].classes.map(({ xp }) => xp)).toEqual([62, 62]);
});

test("first edition's round figures must be passed", () => {
  const fighter = (startXp) => ({ classes: ["Fighter"], startXp });
  expect(campaignOf({ ruleset: "adnd1e" }, { A: fighter(2000), B: fighter(2001) }).levels()).toEqual([1, 2]);
});

test.each([
  ["basic-fantasy", { strength: "2", specials: "2" }, 125],
  ["basic-fantasy", { strength: "1-1" }, 10],
  ["basic-fantasy", { strength: "27*" }, 9000 + 1500 + 325 + 50],
  ["adnd1e", { strength: "5+2", hitPoints: "30", specials: "1" }, 405],
  ["adnd1e", { strength: "2", exceptionals: "1" }, 20 + 9 * 2 + 45],
  ["bx", { strength: "1-1", count: "6" }, 30],
  ["bx", { strength: "½" }, 5],
  ["bx", { strength: "3+1**" }, 100],
  ["bx", { strength: "22" }, 2750],
  ["odnd", { strength: "1−1" }, 7],
  ["5e-srd", { strength: "1/4", count: "4" }, 200],
])("%s values the monster %j at %i XP", (ruleset, draft, xp) => {
  expect(readMonster(draft, findRuleset(ruleset).monsterXp).value.xp).toBe(xp);
});

test("hit dice that cannot be read get a message", () => {
  expect(readMonster({ strength: "2d8" }, findRuleset("bx").monsterXp).errors.strength).toMatch(
    /Write hit dice/,
  );
});

test("treasure is valued with the campaign's coins and rate", () => {
  const text = "12gp, 11sp, 42cp, opal worth 5gp";
  expect(readTreasure({ text }, rulesOf({ ruleset: "bx" })).value).toMatchObject({ gp: 18.52, xp: 18.52 });
  expect(
    readTreasure({ sp: "1,000", text: "25" }, rulesOf({ ruleset: "adnd1e", xpPerGp: 10 })).value.xp,
  ).toBe(750);
});

test.each([
  ["bx", ["Fighter"], { STR: 16 }, 10],
  ["bx", ["Thief"], { DEX: 5 }, -20],
  ["bx", ["Elf"], { INT: 16, STR: 13 }, 10],
  ["bx", ["Elf"], { INT: 18, STR: 5 }, 0],
  ["bx", ["Halfling"], { DEX: 13, STR: 9 }, 5],
  ["odnd", ["Cleric"], { WIS: 15 }, 10],
  ["adnd1e", ["Ranger"], { STR: 18, INT: 16, WIS: 15 }, 0],
  ["adnd1e", ["Monk"], {}, 0],
])("%s gives a %j with %j a bonus of %i per cent", (ruleset, classes, scores, percent) => {
  expect(primeBonus(findRuleset(ruleset), classes, scores)).toBe(percent);
});
