import fc from "fast-check";
import { expect, test } from "vitest";
import { toFraction } from "#core/numbers/fraction.ts";
import { divideXp } from "#features/party/awards/model/divideXp.ts";

const party = (...shares) => shares.map((share) => ({ share, bonusPercent: 0 }));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const RUNS = { seed: 5, numRuns: 500 };

test("by head, a retainer counts in full and keeps half", () => {
  expect(divideXp(6600, party(1, 1, 1, 1, 0.5, 0.5), { shares: "by-head", rounding: "down" })).toEqual([
    1100, 1100, 1100, 1100, 550, 550,
  ]);
});

test("by weight, a retainer counts as half a head", () => {
  expect(divideXp(2000, party(1, 1, 1, 1, 0.5), { shares: "weighted", rounding: "down" })).toEqual([
    444, 444, 444, 444, 222,
  ]);
});

test("the absent are not counted", () => {
  expect(divideXp(900, party(1, 0, 1), { shares: "by-head", rounding: "down" })).toEqual([450, 0, 450]);
});

test.each(["down", "nearest", "up"])("exact answers are not disturbed by rounding %s", (rounding) => {
  const rules = { shares: "weighted", rounding };
  expect(divideXp(1000, [{ share: 1, bonusPercent: 10 }], rules)).toEqual([1100]);
  expect(divideXp(400, party(1, 1 / 3), rules)).toEqual([300, 100]);
  expect(divideXp(600, party(0.1, 0.2, 0.3), rules)).toEqual([100, 200, 300]);
  expect(divideXp(1000, [{ share: 1, bonusPercent: -99.9 }], rules)).toEqual([1]);
  expect(divideXp(999_999_999, party(1 / 3, 2 / 3), rules)).toEqual([333_333_333, 666_666_666]);
});

test("rounding comes after the bonus, not before it too", () => {
  const members = [{ share: 1, bonusPercent: 10 }, ...party(1)];
  expect(divideXp(19, members, { shares: "by-head", rounding: "down" })).toEqual([10, 9]);
});

test("shares that sum to zero, and figures that are not numbers, are refused with the cause", () => {
  const rules = { shares: "weighted", rounding: "down" };
  expect(() => divideXp(100, party(0, 0), rules)).toThrow(/shares add up to zero/);
  expect(() => divideXp(Number.NaN, party(1), rules)).toThrow(/must be numbers/);
  expect(() => divideXp(100, party(1, -1), rules)).toThrow(/zero or more/);
});

test("a typed ratio is recovered from its nearest double", () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e6, max: 1e6 }), fc.integer({ min: 1, max: 10_000 }), (top, bottom) => {
      const [numerator, denominator] = toFraction(top / bottom);
      expect(numerator * BigInt(bottom)).toBe(BigInt(top) * denominator);
    }),
    RUNS,
  );
});

const totals = fc.integer({ min: 0, max: 1e9 });
const sixtieths = fc
  .array(
    fc.record({ parts: fc.integer({ min: 0, max: 150 }), bonusPercent: fc.integer({ min: -20, max: 30 }) }),
    {
      minLength: 1,
      maxLength: 12,
    },
  )
  .filter((members) => members.some(({ parts }) => parts > 0))
  .map((members) => members.map((member) => ({ ...member, share: member.parts / 60 })));
const anyRules = fc.record({
  shares: fc.constantFrom("by-head", "weighted"),
  rounding: fc.constantFrom("down", "nearest", "up"),
});

test("no division creates XP beyond its rounding and bonuses", () => {
  fc.assert(
    fc.property(totals, sixtieths, anyRules, (total, members, rules) => {
      const slack = { down: 0, nearest: 0.5, up: 1 }[rules.rounding];
      const withoutBonuses = divideXp(total, members, rules).map(
        (gain, index) => ((gain - slack) * 100) / (100 + members[index].bonusPercent),
      );
      expect(sum(withoutBonuses)).toBeLessThanOrEqual(total + 1e-5);
    }),
    RUNS,
  );
});

test("weighted gains agree with whole-number arithmetic", () => {
  fc.assert(
    fc.property(totals, sixtieths, (total, members) => {
      const divisor = BigInt(100 * sum(members.map(({ parts }) => parts)));
      const expected = members.map(({ parts, bonusPercent }) =>
        Number((BigInt(total) * BigInt(parts * (100 + bonusPercent))) / divisor),
      );
      expect(divideXp(total, members, { shares: "weighted", rounding: "down" })).toEqual(expected);
    }),
    RUNS,
  );
});
