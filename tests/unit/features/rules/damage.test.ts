import fc from "fast-check";
import { expect, test } from "vitest";
import { meanDamage, readDamage, writeDamage } from "#features/rules/weapons/model/damage.ts";

const damages = (mostDice, mostSides) =>
  fc.record({
    dice: fc.integer({ min: 1, max: mostDice }),
    sides: fc.integer({ min: 2, max: mostSides }),
    plus: fc.integer({ min: -12, max: 12 }),
  });

test.each([
  ["1d8", "d8"],
  [" 2 D 6 + 1 ", "2d6+1"],
  ["d6–1", "d6−1"],
  ["ｄ８", "d8"],
  ["3", "3"],
])("“%s” is read as %s", (typed, written) => {
  expect(writeDamage(readDamage(typed).value)).toBe(written);
});

test.each([
  "",
  "2d",
  "d",
  "0d6",
  "d1",
  "d6+",
  "1-6",
  "1 2",
  "d6 2",
  "2d6+1d4",
  "21d6",
  "d101",
  "d6+101",
  "1.5d6",
])("“%s” is refused rather than guessed at", (typed) => {
  expect(readDamage(typed).ok).toBe(false);
});

test("what is written is read back the same", () => {
  const roundTrip = (damage) => expect(readDamage(writeDamage(damage)).value).toEqual(damage);
  fc.assert(
    fc.property(damages(20, 100), (damage) => void roundTrip(damage)),
    { seed: 1 },
  );
});

test("the mean is that of every possible roll, each doing at least 1", () => {
  const agrees = (damage, bonus) => {
    let totals = [damage.plus + bonus];
    for (let die = 0; die < damage.dice; die++) {
      totals = totals.flatMap((total) => Array.from({ length: damage.sides }, (_, face) => total + face + 1));
    }
    const mean = totals.reduce((sum, total) => sum + Math.max(1, total), 0) / totals.length;
    expect(meanDamage(damage, bonus)).toBeCloseTo(mean, 9);
  };
  fc.assert(fc.property(damages(3, 8), fc.integer({ min: -5, max: 5 }), agrees), { seed: 1 });
});
