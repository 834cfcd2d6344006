import { expect, test } from "vitest";
import { blockOfCounts } from "#core/dice/rollBlock.ts";
import { hiddenBias, rollsToHalve } from "#features/dice/verdict/model/hiddenBias.ts";
import { averageOf, averageSentence, chanceOf } from "#features/dice/verdict/model/inPlay.ts";
import { judgeSeries } from "#features/dice/verdict/model/judge.ts";
import { luckOf, luckSentence, luckWord } from "#features/dice/verdict/model/luck.ts";
import { formatEvidence, formatP, verdictSentence } from "#features/dice/verdict/model/wording.ts";

function sentence(counts, marking = "numbers") {
  const sides = counts.length;
  return verdictSentence({ sides, marking }, judgeSeries(sides, [blockOfCounts(counts)]));
}

test.each([
  [[1, 2, 1, 0, 1, 1], "24 more rolls to the first verdict, at 30."],
  [[20, 20, 20, 20, 20, 80], "The 6 came up 2.7× as often as it should."],
  [[12, 11, 13, 0, 10, 12, 11, 11], "The 4 never came up."],
  [[100, 150, 100, 100, 150, 100], "Opposite faces 2 and 5 came up 29% too often."],
  [[150, 130, 110, 90, 70, 50], "It rolls low: on average 0.58 below a fair die."],
])("counts of %j read “%s”", (counts, expected) => {
  expect(sentence(counts)).toBe(expected);
});

test("a fault is told in what is printed on the die", () => {
  expect(sentence([700, 300], "coin")).toBe("Heads came up 40% too often.");
  expect(sentence([55, 65, 75, 85, 95, 105, 115, 125, 135, 145], "tens")).toBe(
    "It rolls high: on average 8.25 above a fair die.",
  );
  expect(averageOf({ sides: 3, marking: "fate" }, [10, 10, 20])).toMatchObject({ seen: 0.25, fair: 0 });
});

test("a pass says what could hide, and the rolls named would halve it", () => {
  const counts = Array(20).fill(50);
  expect(sentence(counts)).toMatch(/^Passed at 1,000 rolls\. A face could still come up \d\d% too often\.$/);
  const later = Array(20).fill(rollsToHalve(counts) / 20);
  expect((hiddenBias(later) - 1) / (hiddenBias(counts) - 1)).toBeCloseTo(0.5, 1);
});

test("the average is a range against a fair die, and never beyond the faces", () => {
  const d20 = { sides: 20, marking: "numbers" };
  expect(averageSentence(averageOf(d20, Array(20).fill(20)))).toContain(
    "between −0.9 and +0.9 on every roll",
  );
  expect(averageOf(d20, [1, ...Array(19).fill(0)]).range).toEqual([1, 20]);
});

test("the chance to reach a target counts every face from it up", () => {
  const { seen, fair, range } = chanceOf([10, 10, 10, 10, 30, 30], 5, 6);
  expect([seen, fair]).toEqual([0.6, 1 / 3]);
  expect(range[0]).toBeGreaterThan(fair);
});

test("a night's luck is the share of fair dice that would have rolled lower", () => {
  const d6 = { sides: 6, marking: "numbers" };
  const counts = [1, 0, 1, 0, 0, 0];
  const luck = luckOf(d6, counts);
  expect(luck.higher).toBeCloseTo(30 / 36, 12);
  expect(luckSentence(d6, counts, luck)).toBe(
    "8% of fair dice would have rolled lower. Average 2 · 1s: 1 · 6s: 0",
  );
  expect(luckWord(d6, luckOf(d6, [5, 3, 1, 0, 0, 0]))).toBe("Rolling low");
});

test("a tiny p is never 0, and evidence short of 20 is never 20", () => {
  expect([formatP(0), formatP(0.00009), formatP(0.00421)]).toEqual(["< 0.0001", "< 0.0001", "0.0042"]);
  expect([formatEvidence(Math.log(19.99)), formatEvidence(5000)]).toEqual(["19.9", "over 1,000,000"]);
});
