import fc from "fast-check";
import { expect, test } from "vitest";
import { blockOfCounts, blockOfRolls, countsOf } from "#core/dice/rollBlock.ts";
import { averageFace } from "#core/stats/averageFace.ts";
import { averageMargin } from "#core/stats/averageMargin.ts";
import { chiSquareCritical } from "#core/stats/chiSquareCritical.ts";
import { seededRandom } from "#core/stats/seededRandom.ts";
import { chancesOf } from "#features/dice/planner/model/bias.ts";
import { simulateRolls } from "#features/dice/planner/model/simulateRolls.ts";
import { latestCheckpoint, nextCheckpoint } from "#features/dice/verdict/model/checkpoints.ts";
import { LOG_BIASED_AT, logEvidence, namedFaceEvidence } from "#features/dice/verdict/model/evidence.ts";
import { evidenceHistoryOf } from "#features/dice/verdict/model/evidenceHistory.ts";
import { exactP } from "#features/dice/verdict/model/exactP.ts";
import { firstFlaggedAt } from "#features/dice/verdict/model/firstFlaggedAt.ts";
import { chanceOf } from "#features/dice/verdict/model/inPlay.ts";
import { judgeSeries } from "#features/dice/verdict/model/judge.ts";
import { runningEvidence, STEADY_ROLLS } from "#features/dice/verdict/model/runningEvidence.ts";
import { FIGURES, KNOWN_DICE, knownCounts } from "#tests/support/knownDice.ts";
import { rollsWithCounts } from "#tests/support/pad.ts";

const typed = (counts, options) => judgeSeries(counts.length, [blockOfCounts(counts)], options);
const tapped = (sides, rolls, closed) => blockOfRolls(sides, Uint8Array.from(rolls), closed);
const even = (sides, length) => Array.from({ length }, (_, index) => (index % sides) + 1);

test.each(KNOWN_DICE)("every figure of the %s is right to 7 significant figures", (_, counts, expected) => {
  const sides = counts.length;
  const judgement = typed(counts);
  const [lastFaceLow, lastFaceHigh] = chanceOf(counts, sides).range;
  const found = {
    ...judgement,
    sseLimit: (chiSquareCritical(sides - 1) * judgement.rolls) / sides,
    average: averageFace(counts),
    averageMargin: averageMargin(counts),
    lastFaceLow,
    lastFaceHigh,
    pExact: exactP(counts),
  };
  for (const [index, name] of FIGURES.entries()) {
    if (expected[index] === null) expect(found[name], name).toBeNull();
    else expect(found[name] / expected[index], name).toBeCloseTo(1, 7);
  }
});

test.each([
  ["d20 with SSE 150", "no-bias-found"],
  ["d20 with SSE 152", "suspect"],
  ["d6 with SSE 54", "no-bias-found"],
  ["d6 with SSE 56", "suspect"],
  ["d8, one face never seen", "biased"],
  ["black d20", "suspect"],
])("the %s is %s", (name, verdict) => {
  expect(typed(knownCounts(name)).verdict).toBe(verdict);
});

test("with no rolls the evidence is 1, the verdict undecided and every p null", () => {
  expect(judgeSeries(20, [])).toMatchObject({
    verdict: "undecided",
    logEvidence: 0,
    pChiSquare: null,
    checkpoint: null,
  });
  expect(exactP([0, 0])).toBeNull();
});

test("a die can be biased before its first checkpoint", () => {
  expect(judgeSeries(20, [tapped(20, Array(12).fill(20))])).toMatchObject({
    verdict: "biased",
    checkpoint: null,
  });
});

test("checkpoints fall at the planned length and its doublings", () => {
  const at = (length, planned) => latestCheckpoint(6, [tapped(6, even(6, length))], planned);
  expect([29, 30, 59, 60, 239, 240].map((length) => at(length))).toEqual([null, 30, 30, 60, 120, 240]);
  expect([at(49, 50), at(199, 50), at(30, 10)]).toEqual([null, 100, 30]);
  expect(nextCheckpoint(6, [tapped(6, even(6, 60))])).toBe(120);
});

test("the end of a file or of typed counts is a checkpoint, given five rolls a face", () => {
  expect(latestCheckpoint(6, [tapped(6, even(6, 45), true), tapped(6, [1])])).toBe(45);
  expect(latestCheckpoint(6, [tapped(6, [1]), blockOfCounts(Array(6).fill(11))], 500)).toBe(67);
  expect(latestCheckpoint(6, [blockOfCounts(Array(6).fill(4))])).toBeNull();
});

test("between checkpoints the classic verdict stands, whatever p does", () => {
  const failed = tapped(6, rollsWithCounts(knownCounts("d6 with SSE 56")));
  const judgement = judgeSeries(6, [failed, tapped(6, [1, 1, 1, 2, 2, 3, 3, 3])]);
  expect(judgement.pChiSquare).toBeGreaterThan(0.5);
  expect(judgement.verdict).toBe("suspect");
});

test("a face named beforehand is judged by its own count", () => {
  const withTwenties = (count) => [200 - count - 18 * 9, ...Array(18).fill(9), count];
  const evidence = (count, direction) => namedFaceEvidence(withTwenties(count), { face: 20, direction });
  expect(evidence(20, "often")).toBeCloseTo(3.41283, 5);
  expect(evidence(2, "rarely")).toBeCloseTo(3.88735, 5);
});

test("naming a face stakes nine tenths on it, and one tenth on every other fault", () => {
  const counts = [40, 38, 42, 60, 41, 39];
  const namedFace = { face: 4, direction: "often" };
  const mixed = 0.9 * Math.exp(namedFaceEvidence(counts, namedFace)) + 0.1 * Math.exp(logEvidence(counts));
  expect(typed(counts, { namedFace }).logEvidence).toBeCloseTo(Math.log(mixed), 10);
  expect(typed([40, 38, 42, 120, 41, 39], { namedFace: { face: 1, direction: "often" } }).verdict).toBe(
    "biased",
  );
});

test.each([
  [2, "often"],
  [6, "often"],
  [6, "rarely"],
  [20, "often"],
])(
  "a fair d%i with a face named too %s is accused under 1 time in 20",
  { timeout: 60_000 },
  (sides, direction) => {
    const random = seededRandom(sides);
    const namedFace = { face: 1, direction };
    const dice = 4000;
    const accused = Array.from({ length: dice }).filter(() => {
      const rolls = simulateRolls(Array(sides).fill(1 / sides), 500, random);
      return firstFlaggedAt(sides, [blockOfRolls(sides, rolls)], { namedFace }) !== null;
    });
    expect(accused.length / dice).toBeGreaterThan(0.01);
    expect(accused.length / dice).toBeLessThan(0.05);
  },
);

test("a named face that the die lacks is ignored", () => {
  const counts = knownCounts("blue d6");
  expect(typed(counts, { namedFace: { face: 20, direction: "often" } })).toEqual(typed(counts));
});

test("the first flag is where judging after every roll finds it", () => {
  const die = fc.record({
    sides: fc.constantFrom(2, 3, 6, 20),
    bias: fc.constantFrom(
      { kind: "face", size: 1.6 },
      { kind: "face", size: 0.3 },
      { kind: "lean", size: -0.2 },
      { kind: "face", size: 1 },
    ),
    direction: fc.constantFrom(undefined, undefined, "often", "rarely"),
    seed: fc.nat(),
    split: fc.nat(400),
  });
  let flagged = 0;
  fc.assert(
    fc.property(die, ({ sides, bias, direction, seed, split }) => {
      const namedFace = direction && { face: sides, direction };
      const rolls = simulateRolls(chancesOf(sides, bias), 700, seededRandom(seed));
      const counts = Array(sides).fill(0);
      const index = rolls.findIndex(
        (face) => ++counts[face - 1] && logEvidence(counts, namedFace) >= LOG_BIASED_AT,
      );
      const blocks = [rolls.subarray(0, split), rolls.subarray(split)].map((part) =>
        blockOfRolls(sides, part),
      );
      expect(firstFlaggedAt(sides, blocks, { namedFace })).toBe(index < 0 ? null : index + 1);
      if (index >= 0) flagged++;
    }),
    { seed: 1, numRuns: 100 },
  );
  expect(flagged).toBeGreaterThan(30);
});

test.each([2, 3, 4, 6, 20, 100])("the running evidence of a d%i keeps step with the exact one", (sides) => {
  const counts = Array(sides).fill(0);
  const running = runningEvidence(counts);
  for (const face of simulateRolls(Array(sides).fill(1 / sides), STEADY_ROLLS, seededRandom(sides))) {
    counts[face - 1]++;
    expect(Math.log(running(face - 1))).toBeCloseTo(logEvidence(counts), 8);
  }
});

test("a bias that begins after a long even run is still flagged at the right roll", () => {
  const evenRun = tapped(6, even(6, 120_000));
  const flag = firstFlaggedAt(6, [evenRun, tapped(6, Array(2000).fill(6))]);
  const verdictAt = (rolls) => judgeSeries(6, [evenRun, tapped(6, Array(rolls - 120_000).fill(6))]).verdict;
  expect([verdictAt(flag - 1), verdictAt(flag)]).toEqual(["no-bias-found", "biased"]);
});

test("typed counts give no first flag, but rolls after them can", () => {
  const sixes = tapped(6, Array(40).fill(6));
  expect(firstFlaggedAt(6, [blockOfCounts([0, 0, 0, 0, 0, 30]), sixes])).toBeNull();
  expect(firstFlaggedAt(6, [blockOfCounts(Array(6).fill(5)), sixes])).toBe(
    firstFlaggedAt(6, [tapped(6, even(6, 30)), sixes]),
  );
});

test("the history shows a flag that has since fallen, and ends at the present evidence", () => {
  const blocks = [tapped(6, Array(12).fill(6)), tapped(6, even(6, 1001))];
  const { firstFlaggedAt: flag, points } = evidenceHistoryOf(6, blocks);
  expect(judgeSeries(6, blocks).verdict).toBe("no-bias-found");
  expect(points.find(([, log]) => log >= LOG_BIASED_AT)[0]).toBe(flag);
  expect(points.at(-1)).toEqual([1013, logEvidence(countsOf(6, blocks))]);
});
