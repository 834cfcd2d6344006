import fc from "fast-check";
import { expect, test } from "vitest";
import {
  DEFAULT_ASSUMPTIONS,
  levelsGained,
  pacingOf,
  treasureFor,
  xpEarned,
  xpToReach,
} from "#features/adventures/pacing/model/pacing.ts";

const five = { size: 5, startLevel: 1 };

test.each([
  [31_000, 2.55],
  [71_000, 3.775],
  [9500, 0.95],
  [0, 0],
  [10_000, 1],
])("%i XP gains five new characters %f levels", (xp, levels) => {
  expect(levelsGained(xp, five)).toBeCloseTo(levels, 12);
});

test("the last step repeats", () => {
  expect(levelsGained(256_000 * 3.5, { size: 1, startLevel: 9 })).toBe(3.5);
  expect(levelsGained(128_000, { size: 1, startLevel: 20 })).toBe(0.5);
});

test("a party of nobody is refused", () => {
  expect(() => levelsGained(100, { size: 0, startLevel: 1 })).toThrow(RangeError);
});

test("pacing gives the ending level, density, gold a fight and XP a location", () => {
  const pacing = pacingOf({ treasure: 31_000, fights: 55, locations: 100 }, DEFAULT_ASSUMPTIONS);
  expect(pacing).toMatchObject({ endLevel: 3, density: 0.55, xpALocation: 310 });
  expect(pacing.goldAFight).toBeCloseTo(563.6, 1);
  expect(pacingOf({ treasure: 1, locations: 9 }, DEFAULT_ASSUMPTIONS).density).toBeUndefined();
});

test("monsters add XP, what is missed or lost takes it away, and retainers take half shares", () => {
  const assumed = {
    ...DEFAULT_ASSUMPTIONS,
    monsterPercent: 25,
    monsterXp: 500,
    foundPercent: 80,
    deathPercent: 10,
  };
  expect(xpEarned(10_000, assumed)).toBe(9360);
  expect(levelsGained(12_000, { ...five, retainers: 2 })).toBe(1);
});

test("the treasure for a level is the least that reaches it", () => {
  const whole = (min, max) => fc.integer({ min, max });
  const assumptions = fc.record({
    size: whole(1, 9),
    startLevel: whole(1, 12),
    retainers: whole(0, 5),
    monsterXp: whole(0, 500),
    monsterPercent: whole(0, 50),
    foundPercent: whole(10, 100),
    deathPercent: whole(0, 60),
  });
  fc.assert(
    fc.property(assumptions, whole(1, 6), (assumed, gain) => {
      const target = assumed.startLevel + gain;
      const treasure = treasureFor(xpToReach(target, assumed), assumed);
      expect(pacingOf({ treasure }, assumed).endLevel).toBe(target);
      expect(pacingOf({ treasure: treasure - 1 }, assumed).endLevel).toBe(target - 1);
    }),
    { seed: 6 },
  );
});
