import { expect, test } from "vitest";
import { sum } from "#core/stats/sum.ts";
import { biasesFor, chancesOf } from "#features/dice/planner/model/bias.ts";
import { simulatePower } from "#features/dice/planner/model/power.ts";

const question = { sides: 6, bias: { kind: "face", size: 2 }, isNamed: false };

test("every fault on offer leaves each face a chance, and they add up to 1", () => {
  for (let sides = 2; sides <= 100; sides++) {
    for (const bias of biasesFor(sides)) {
      expect(sum(chancesOf(sides, bias))).toBeCloseTo(1, 12);
      expect(Math.min(...chancesOf(sides, bias))).toBeGreaterThan(0);
    }
  }
});

test("a d6 with one face twice as likely takes about 110 rolls, and 30 catch it 40% of the time", () => {
  const progress = [];
  const power = simulatePower(question, (share) => progress.push(share));
  expect(Math.abs(power.rollsToBiased - 110)).toBeLessThanOrEqual(10);
  expect(power.curve[0].rolls).toBe(30);
  expect(Math.abs(power.curve[0].classic - 0.4)).toBeLessThan(0.03);
  expect(progress.at(-1)).toBe(1);
});

test("naming the face beforehand saves rolls, and asking again gives the same answer", () => {
  const power = simulatePower({ ...question, isNamed: true });
  expect(power.rollsToBiased).toBeLessThan(80);
  expect(simulatePower({ ...question, isNamed: true })).toEqual(power);
});
