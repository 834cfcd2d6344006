import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceRange } from "#core/stats/chanceRange.ts";
import { chiSquareCritical } from "#core/stats/chiSquareCritical.ts";
import { chiSquareTail } from "#core/stats/chiSquareTail.ts";
import { exactTail } from "#core/stats/exactTail.ts";
import { homogeneity } from "#core/stats/homogeneity.ts";
import { logGamma } from "#core/stats/logGamma.ts";
import { permutationTail } from "#core/stats/permutationTail.ts";
import { shareBelow } from "#core/stats/shareBelow.ts";
import { unevenness } from "#core/stats/unevenness.ts";
import { CRITICAL_VALUES } from "#tests/support/knownDice.ts";

const seeded = { seed: 1, numRuns: 100 };

/** Every sequence of rolls, faces counted from 0. */
function everySequence(sides, length) {
  return Array.from({ length: sides ** length }, (_, code) =>
    Array.from({ length }, (_, place) => Math.floor(code / sides ** place) % sides),
  );
}

const tally = (sides, rolls) =>
  Array.from({ length: sides }, (_, face) => rolls.filter((roll) => roll === face).length);
const squares = (counts) => counts.reduce((total, count) => total + count ** 2, 0);

test("log gamma gives factorials and √π", () => {
  expect(logGamma(11)).toBeCloseTo(Math.log(3_628_800), 12);
  expect(logGamma(0.5)).toBeCloseTo(Math.log(Math.PI) / 2, 12);
});

test.each(Object.entries(CRITICAL_VALUES))("the critical χ² for a d%s is %d", (sides, value) => {
  expect(chiSquareCritical(sides - 1) / value).toBeCloseTo(1, 7);
});

test("the χ² tail with one degree of freedom is the normal curve's, near and far", () => {
  expect(chiSquareTail(1, 1)).toBeCloseTo(0.317310507863, 11);
  expect(chiSquareTail(4, 1)).toBeCloseTo(0.045500263896, 11);
  expect(chiSquareTail(100, 1) / 1.523970604832e-23).toBeCloseTo(1, 10);
  expect(chiSquareTail(1e9, 99)).toBe(0);
});

test("the exact tail is the share of all sequences that are at least as uneven", () => {
  const rolled = fc.array(fc.nat(59), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 4 }), rolled, (sides, numbers) => {
      const counts = tally(
        sides,
        numbers.map((number) => number % sides),
      );
      const all = everySequence(sides, numbers.length);
      const asUneven = all.filter((rolls) => squares(tally(sides, rolls)) >= squares(counts));
      expect(exactTail(counts)).toBeCloseTo(asUneven.length / all.length, 12);
    }),
    seeded,
  );
});

test("the exact tail of a d100 is right at both extremes", () => {
  expect(exactTail(Array(100).fill(2))).toBeCloseTo(1, 9);
  expect(exactTail([120, ...Array(99).fill(0)]) / 100 ** -119).toBeCloseTo(1, 9);
});

test("the share of lower totals is that among all sequences", () => {
  const totals = everySequence(6, 4).map((rolls) => rolls.reduce((total, roll) => total + roll + 1, 0));
  for (let total = 4; total <= 24; total++) {
    expect(shareBelow(total, 4, 6)).toBeCloseTo(totals.filter((other) => other < total).length / 6 ** 4, 12);
  }
});

test("the share of lower totals stays right for a long night", () => {
  // Fewer than 45 tails in 100 tosses, from the binomial distribution.
  expect(shareBelow(145, 100, 2)).toBeCloseTo(0.1356, 3);
  expect(shareBelow(156, 100, 2)).toBeCloseTo(0.8644, 3);
});

test("a chance's range holds the share seen, and lies within 0 and 1", () => {
  fc.assert(
    fc.property(fc.nat(1e6), fc.nat(1e6), fc.integer({ min: 2, max: 100 }), (hits, misses, sides) => {
      fc.pre(hits + misses > 0);
      const [low, high] = chanceRange(hits, hits + misses, sides);
      const ordered = [0, low, hits / (hits + misses), high, 1];
      expect(ordered.toSorted((a, b) => a - b)).toEqual(ordered);
      expect(high).toBeGreaterThan(low);
    }),
    seeded,
  );
});

test("unevenness nears the true figure with many rolls", () => {
  expect(unevenness([110_000, 90_000, 110_000, 90_000])).toBeCloseTo(0.1, 2);
});

test("homogeneity is the χ² of a contingency table, without faces that never came up", () => {
  const { chiSquare, freedom } = homogeneity([
    [30, 0, 10],
    [20, 0, 40],
  ]);
  expect(chiSquare).toBeCloseTo(50 / 3, 10);
  expect(freedom).toBe(1);
});

test("a permutation test finds groups apart only when they have enough members", () => {
  expect(permutationTail([[1], [100]])).toBe(1);
  // 2 of the 70 ways to split eight values in half are this far apart.
  expect(
    permutationTail([
      [1, 2, 3, 4],
      [11, 12, 13, 14],
    ]),
  ).toBeCloseTo(2 / 70, 1.5);
});
