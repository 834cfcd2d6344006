// Simulates the figures of docs/developing/method.md with the product's own code. It needs no browser.
import { expect, test } from "@playwright/test";
import { blockOfRolls } from "#core/dice/rollBlock.ts";
import { averageFace } from "#core/stats/averageFace.ts";
import { averageMargin } from "#core/stats/averageMargin.ts";
import { chiSquare } from "#core/stats/chiSquare.ts";
import { chiSquareCritical } from "#core/stats/chiSquareCritical.ts";
import { seededRandom } from "#core/stats/seededRandom.ts";
import { sum } from "#core/stats/sum.ts";
import { chancesOf } from "#features/dice/planner/model/bias.ts";
import { directionOf, simulatePower } from "#features/dice/planner/model/power.ts";
import { simulateRolls } from "#features/dice/planner/model/simulateRolls.ts";
import { firstFlaggedAt } from "#features/dice/verdict/model/firstFlaggedAt.ts";
import { percentile } from "#tests/support/measure.ts";

const DICE = 4000;
const WATCHED_ROLLS = 2000;

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const shareOf = (values, holds) => values.filter(holds).length / values.length;

function simulate(chances, length, measure) {
  const random = seededRandom(2);
  return Array.from({ length: DICE }, () => measure(simulateRolls(chances, length, random)));
}

function everHolds(sides, rolls, holds) {
  const counts = Array(sides).fill(0);
  return rolls.some((face, index) => {
    counts[face - 1]++;
    return holds(counts, index + 1);
  });
}

for (const sides of [6, 20]) {
  test(`a fair d${sides} watched for ${WATCHED_ROLLS} rolls is called biased at most 5% of the time`, () => {
    const critical = chiSquareCritical(sides - 1);
    const dice = simulate(Array(sides).fill(1 / sides), WATCHED_ROLLS, (rolls) => ({
      biased: firstFlaggedAt(sides, [blockOfRolls(sides, rolls)]) !== null,
      missed: everHolds(
        sides,
        rolls,
        (counts) => Math.abs(averageFace(counts) - (sides + 1) / 2) > averageMargin(counts),
      ),
      failed: everHolds(sides, rolls, (counts, made) => made >= 5 * sides && chiSquare(counts) > critical),
    }));
    const [biased, missed, failed] = ["biased", "missed", "failed"].map((name) =>
      shareOf(dice, (die) => die[name]),
    );
    console.log(
      `  Fair d${sides}: ever biased ${percent(biased)}, average ever outside its range ${percent(missed)}, χ² ever over its limit ${percent(failed)}`,
    );
    expect(biased).toBeLessThanOrEqual(0.05);
    expect(missed).toBeLessThanOrEqual(0.05);
  });
}

for (const sides of [2, 6, 20]) {
  for (const direction of ["often", "rarely"]) {
    test(`a fair d${sides} with a face named too ${direction} is called biased at most 5% of the time`, () => {
      const namedFace = { face: 1, direction };
      const flags = simulate(Array(sides).fill(1 / sides), WATCHED_ROLLS, (rolls) =>
        firstFlaggedAt(sides, [blockOfRolls(sides, rolls)], { namedFace }),
      );
      const biased = shareOf(flags, (flag) => flag !== null);
      console.log(`  Fair d${sides}, a face named too ${direction}: ever biased ${percent(biased)}`);
      expect(biased).toBeLessThanOrEqual(0.05);
    });
  }
}

// From an independent simulation: the mean rolls to `biased`, the rolls that catch 80%, and the share that
// the classic test catches at five rolls a face.
const BIASED_DICE = [
  { sides: 20, kind: "face", size: 2, mean: 386, caught: 555, classic: 0.21 },
  { sides: 20, kind: "face", size: 3, mean: 122, caught: 168, classic: 0.69 },
  { sides: 20, kind: "face", size: 0.25, mean: 432, caught: 610 },
  { sides: 20, kind: "axis", size: 1.5, mean: 610, caught: 879 },
  { sides: 20, kind: "lean", size: 0.175, mean: 392, caught: 572 },
  // 117 is from 100,000 dice. The other figures are from 1,000, which put this one at 110, 3 points off.
  { sides: 6, kind: "face", size: 2, mean: 79, caught: 117, classic: 0.4 },
  { sides: 6, kind: "face", size: 1.5, mean: 279, caught: 420, classic: 0.13 },
  { sides: 6, kind: "axis", size: 1.3, mean: 267, caught: 398 },
  { sides: 20, kind: "face", size: 2, mean: 175, isNamed: true },
  { sides: 20, kind: "face", size: 0.25, mean: 172, isNamed: true },
];

function biasedShareAt(curve, rolls) {
  const index = curve.findIndex((point) => point.rolls >= rolls);
  const [before, after] = [curve[index - 1], curve[index]];
  return (
    before.biased + ((after.biased - before.biased) * (rolls - before.rolls)) / (after.rolls - before.rolls)
  );
}

for (const { sides, kind, size, mean, caught, classic, isNamed = false } of BIASED_DICE) {
  const name = `d${sides}, ${kind} ${size}${isNamed ? ", named beforehand" : ""}`;
  test(`${name} is caught in about ${mean} rolls`, () => {
    const bias = { kind, size };
    const namedFace = isNamed ? { face: sides, direction: directionOf(bias) } : undefined;
    const flags = simulate(
      chancesOf(sides, bias),
      12 * mean,
      (rolls) => firstFlaggedAt(sides, [blockOfRolls(sides, rolls)], { namedFace }) ?? rolls.length,
    );
    const { curve, rollsToBiased, rollsToClassic } = simulatePower({ sides, bias, isNamed });
    console.log(
      `  ${name}: mean ${Math.round(sum(flags) / DICE)}, 80% by ${percentile(flags, 0.8)}. Planner: 80% by ${rollsToBiased}, one classic test ${rollsToClassic ?? `over ${curve.at(-1).rolls}`}, which at ${curve[0].rolls} catches ${percent(curve[0].classic)}`,
    );
    expect(Math.abs(sum(flags) / DICE / mean - 1)).toBeLessThan(0.06);
    if (caught) expect(Math.abs(biasedShareAt(curve, caught) - 0.8)).toBeLessThan(0.03);
    if (classic) expect(Math.abs(curve[0].classic - classic)).toBeLessThan(0.03);
  });
}
