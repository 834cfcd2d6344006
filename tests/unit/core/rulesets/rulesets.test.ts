import { describe, expect, test } from "vitest";
import { findRuleset, rulesets } from "#core/rulesets/index.ts";

const rises = (values) => values.every((value, at) => at === 0 || value > values[at - 1]);
const neverRises = (values) => values.every((value, at) => at === 0 || value <= values[at - 1]);

test("the six rulesets are found by id, and nothing else is", () => {
  const ids = ["odnd", "bx", "adnd1e", "basic-fantasy", "5e-srd", "shadowdark"];
  expect(ids.map(findRuleset)).toEqual(rulesets);
  expect(findRuleset("own")).toBeUndefined();
});

describe.each(rulesets)("$name", ({ classes, coins }) => {
  test("thresholds rise from 0, and every class either stops or has a step beyond", () => {
    for (const { thresholds, maxLevel, stepBeyond } of classes) {
      expect(thresholds[0]).toBe(0);
      expect(rises(thresholds)).toBe(true);
      expect(maxLevel === undefined ? stepBeyond > 0 : maxLevel === thresholds.length).toBe(true);
    }
  });

  test("a gold piece is the unit of coin", () => {
    expect(coins.gp).toBe(1);
  });
});

test.each(rulesets.filter(({ monsterXp }) => monsterXp))(
  "the monster rows of $name rise in strength and in worth",
  ({ monsterXp }) => {
    expect(rises(monsterXp.rows.map((row) => row.base))).toBe(true);
    if (monsterXp.by !== "hit-dice") return;
    expect(rises(monsterXp.rows.map(({ from: [dice, plus = -9] }) => dice * 100 + plus))).toBe(true);
  },
);

test.each(rulesets.filter(({ combat }) => combat))(
  "every class of $name has an attack table that never gets worse",
  ({ classes, combat }) => {
    expect(Object.keys(combat.thac0ByClass).sort()).toEqual(classes.map(({ name }) => name).sort());
    expect(Object.values(combat.thac0ByClass).every(neverRises)).toBe(true);
    expect(neverRises(combat.thac0ByHitDice.map(([, thac0]) => thac0))).toBe(true);
  },
);
