import { expect, test } from "vitest";
import { blockOfCounts } from "#core/dice/rollBlock.ts";
import { memberSentence } from "#features/dice/sets/model/reportCard.ts";
import { hiddenBias, rollsToHalve } from "#features/dice/verdict/model/hiddenBias.ts";
import { averageOf, averageSentence, chanceOf } from "#features/dice/verdict/model/inPlay.ts";
import { judgeSeries } from "#features/dice/verdict/model/judge.ts";
import { luckOf, luckSentence, luckWord } from "#features/dice/verdict/model/luck.ts";
import { classicFigure, meterShare, meterWord } from "#features/dice/verdict/model/meter.ts";
import { resultLines } from "#features/dice/verdict/model/resultText.ts";
import { formatEvidence, formatP, verdictSentence } from "#features/dice/verdict/model/wording.ts";

const D6 = { sides: 6, marking: "numbers" };
const judged = (counts, options) => judgeSeries(counts.length, [blockOfCounts(counts)], options);

function sentence(counts, marking = "numbers", options = {}) {
  const sides = counts.length;
  return verdictSentence({ sides, marking }, judged(counts, options));
}

test.each([
  [[1, 2, 1, 0, 1, 1], "24 more rolls to the first verdict, at 30."],
  [[20, 20, 20, 20, 20, 80], "The 6 came up 2.7× as often as it should."],
  [[12, 11, 13, 0, 10, 12, 11, 11], "The 4 never came up."],
  [[100, 150, 100, 100, 150, 100], "Opposite faces 2 and 5 came up 29% too often."],
  [[150, 130, 110, 90, 70, 50], "It rolls low: on average 0.58 below a fair die."],
  [[60, 20, 60, 20, 60, 20], "The 2 came up 50% too rarely. Other faces are off too."],
  [
    [90, 30, 85, 30, 30, 30, 30, 80],
    "Opposite faces 1 and 8 came up 68% too often. Other faces are off too.",
  ],
  [[4, 5, 1, 0, 5, 15], "The 6 came up 3× as often as it should."],
  [
    [7, 14, 21, 15, 19, 44],
    "The 6 came up 2.2× as often as it should. It rolls high: on average 0.81 above a fair die.",
  ],
  [
    [20, 20, 70, 20, 20, 20, 70, 20],
    "The 3 came up 2.2× as often as it should. The 7 came up 2.2× as often as it should.",
  ],
  [
    [2, 3, 2, 10, 8, 5],
    "Failed at 30 rolls, as 1 fair die in 20 does. The 4 came up 2× as often as it should.",
  ],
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
  expect(sentence(counts)).toMatch(
    /^Passed at 1,000 rolls\. That rules out a face at 1\.\d× its share\. A smaller bias takes more rolls to find\.$/,
  );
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
  const counts = [1, 0, 1, 0, 0, 0];
  const luck = luckOf(D6, counts);
  expect(luck.higher).toBeCloseTo(30 / 36, 12);
  expect(luckSentence(D6, counts, luck)).toBe(
    "8% of fair dice would have rolled lower. Average 2 · 1s: 1 · 6s: 0",
  );
  expect(luckWord(D6, luckOf(D6, [5, 3, 1, 0, 0, 0]))).toBe("Rolling low");
});

test("a plain fault is reported, whichever face was distrusted", () => {
  const distrusting = (face, counts) =>
    sentence(counts, "numbers", { namedFace: { face, direction: "often" } });
  expect(distrusting(1, [40, 38, 42, 120, 41, 39])).toBe("The 4 came up 2.3× as often as it should.");
  expect(distrusting(1, [65, 40, 40, 40, 40, 40])).toBe("The 1 came up 47% too often.");
  expect(distrusting(1, [40, 38, 42, 70, 41, 39])).toBe(
    "Failed at 270 rolls, worse than all but 1 fair die in 100. The 4 came up 56% too often.",
  );
});

test("the meter speaks in words, beside the classic figure", () => {
  expect([0.59, 2, 10, 19.99, 20].map((evidence) => meterWord(Math.log(evidence)))).toEqual([
    "none",
    "faint",
    "growing",
    "growing",
    "strong",
  ]);
  expect([meterShare(-3), meterShare(50)]).toEqual([0, 1]);
  expect(classicFigure(judged([10, 0, 8, 2, ...Array(16).fill(5)]))).toBe("SSE 68, limit 151");
  expect(classicFigure(judged([2, 0, 1, 1, 1, 1]))).toBe("SSE 2 so far");
});

test("a shared game night carries its luck, and a fault of the die if there is one", () => {
  const lines = (counts) =>
    resultLines({ die: { ...D6, name: "Red" }, judgement: judged(counts), night: "2026-03-06" });
  expect(lines([10, 6, 4, 2, 2, 1])).toMatchObject({
    verdict: "Rolling low over 25 rolls",
    sentence: expect.stringContaining("of fair dice would have rolled lower"),
  });
  expect(lines([25, 0, 0, 0, 0, 0]).figures).toContain("The die itself is biased. The 1 came up");
});

test("a tiny p is never 0, and evidence short of 20 is never 20", () => {
  expect([formatP(0), formatP(0.00009), formatP(0.00421)]).toEqual(["< 0.0001", "< 0.0001", "0.0042"]);
  expect([formatEvidence(Math.log(19.99)), formatEvidence(5000)]).toEqual(["19.9", "over 1,000,000"]);
});

test("the lowest roll there is does not read as one in a hundred", () => {
  const told = (shape, counts) => luckSentence(shape, counts, luckOf(shape, counts));
  expect(told(D6, [1, 0, 0, 0, 0, 0])).toBe("No die could have rolled lower. Average 1 · 1s: 1 · 6s: 0");
  expect(told({ sides: 2, marking: "coin" }, [2, 0])).toBe("All heads. Heads: 2 · Tails: 0");
});

test("a biased die does not show the figures of a pass that it has since overturned", () => {
  const passed = judged([5, 5, 5, 5, 5, 5]).atCheckpoint;
  expect(classicFigure({ ...judged([5, 5, 5, 5, 5, 29]), atCheckpoint: passed })).toBe("SSE 480 so far");
});

test("a report card gives each die's number of rolls once", () => {
  const line = (counts) => memberSentence({ die: D6, judgement: judged(counts) });
  expect(line([5, 5, 5, 5, 5, 5])).toMatch(/^Passed at 30 rolls\./);
  expect(line([4, 5, 1, 0, 5, 15])).toMatch(/^30 rolls\. The 6/);
});
