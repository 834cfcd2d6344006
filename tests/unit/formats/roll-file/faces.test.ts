import { expect, test } from "vitest";
import { fairRolls, inRowsOf, lines, readRolls, tallied } from "#tests/support/rollFiles.ts";

const ten = fairRolls(10, 100);
const three = fairRolls(3, 60);
const twenty = fairRolls(20, 400);
const sums = (dice, sides, length) =>
  inRowsOf(dice, fairRolls(sides, dice * length)).map((row) => row.reduce((a, b) => a + b));

test.each([2, 3, 4, 6, 8, 10, 12, 14, 16, 20, 24, 30, 100])(
  "a d%i's sides are inferred, and said to be",
  async (sides) => {
    const { dice, said } = await readRolls(lines("", fairRolls(sides, 20 * sides)));
    expect(dice).toMatchObject([{ sides, marking: "numbers", problem: undefined }]);
    expect(said).toContain(`${sides} sides were inferred`);
  },
);

test.each([
  ["zero", ten, (face) => face - 1],
  ["tens", ten, (face) => `${face - 1}0`],
  ["fate", three, (face) => "-0+"[face - 1]],
  ["fate", three, (face) => "−0+"[face - 1]],
  ["fate", three, (face) => ["-1", "0", "+1"][face - 1]],
])("a die marked as %s is read in every layout", async (marking, rolls, label) => {
  const sides = Math.max(...rolls);
  const counts = tallied(sides, rolls);
  const marks = rolls.map(label);
  const countRow = (count, at) => `${label(at + 1)},${count}`;
  for (const content of [
    lines("", marks),
    marks.join(","),
    lines("", inRowsOf(10, marks), (row) => row.join(" ")),
    lines("No,Roll", marks, (mark, at) => `${at + 1},${mark}`),
    lines("Face,Count", counts, countRow),
    lines("", counts, countRow),
    `Face,${counts.map((_, at) => label(at + 1))}\nCount,${counts}`,
  ]) {
    const { dice, said } = await readRolls(content);
    expect(dice, content + said).toMatchObject([{ sides, marking, counts }]);
  }
});

test("a d100's 00 is its 100", async () => {
  const rolls = fairRolls(100, 600);
  expect((await readRolls(lines("", rolls, (roll) => String(100 + roll).slice(1)))).dice).toMatchObject([
    { rolls },
  ]);
});

test("a d20 whose 20 never came up is still a d20, and says so", async () => {
  const { dice, said } = await readRolls(
    lines(
      "",
      twenty.filter((roll) => roll < 20),
    ),
  );
  expect(dice[0].sides).toBe(20);
  expect(said).toContain("No 20 came up");
});

test("sides come from the user, then the heading, then the title, then the file's name", async () => {
  const sidesOf = async (header, corrections = {}) =>
    (await readRolls(lines(header, [3, 1, 4, 1, 5]), corrections, "my_d8.txt")).dice[0].sides;
  expect(await sidesOf("A 10-sided die\nd12", { sides: 20 })).toBe(20);
  expect(await sidesOf("A 10-sided die\nD12")).toBe(12);
  expect(await sidesOf("A 10-sided die\nRoll")).toBe(10);
  expect(await sidesOf("Roll")).toBe(8);
});

test.each([
  [20, "21"],
  [20, "77"],
  [20, "1717"],
  [20, "0"],
  [20, "-4"],
  [20, "3.5"],
  [6, "7"],
  [6, "0"],
])("a d%i with one roll of %s gets no verdict, unless that roll is skipped", async (sides, stray) => {
  const rolls = fairRolls(sides, 200);
  const content = lines("Roll", rolls.toSpliced(9, 0, stray));
  const [die] = (await readRolls(content)).dice;
  expect(die.problem).toBe(`Found 1 impossible face for a d${sides} (inferred): ${stray} on line 11.`);
  const skipping = await readRolls(content, { skipImpossible: true });
  expect(skipping.dice).toMatchObject([{ rolls }]);
  expect(skipping.said).toContain("Skipped 1 impossible face");
});

test.each([
  ["2d6", lines("", sums(2, 6, 100))],
  ["3d6", lines("Roll", sums(3, 6, 60))],
  ["2d10", sums(2, 10, 200).join(" ")],
  ["2d6", lines("2d6", [7, 9, 4])],
  ["d20+5", lines("Attack (d20+5)", [7, 24, 13])],
  ["2d6", lines("", [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], (count, at) => `${at + 2},${count}`)],
  ["2d6", lines("Face,Count", [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], (count, at) => `${at + 2},${count * 10}`)],
  ["Total", lines("Roll,Total", [7, 9, 4], (total, at) => `${at + 1},${total}`)],
  ["Sum", "Sum,Count\n2,3\n3,5\n4,9\n5,4"],
  ["stop at 25", lines("", twenty, (roll) => roll + 5)],
])("sums get no verdict: %s", async (name, content) => {
  const { dice, said } = await readRolls(content);
  expect(dice, said).toHaveLength(1);
  expect(dice[0].problem).toMatch(/line \d.* sums/);
  expect(dice[0].problem).toContain(name);
});

test("the best three of 4d6 are known for sums", async () => {
  const scores = inRowsOf(4, fairRolls(6, 1200)).map(
    (four) => four.reduce((a, b) => a + b) - Math.min(...four),
  );
  expect((await readRolls(lines("", scores))).dice[0].problem).toContain("sums");
});

test.each([
  ["a d12 with no 1", [0, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20]],
  ["a d12 loaded for 7", [0, 9, 10, 11, 9, 10, 60, 10, 9, 11, 10, 9]],
  ["a d6 that always gives 4", [0, 0, 0, 60, 0, 0]],
])("%s is judged, and not taken for sums", async (_name, counts) => {
  const { dice } = await readRolls(lines("Face,Count", counts, (count, at) => `${at + 1},${count}`));
  expect(dice).toMatchObject([{ counts, problem: undefined }]);
});

test("two d6 under a title that says 2d6 are two d6", async () => {
  const { dice } = await readRolls(lines("2d6 test\nRed,Blue", inRowsOf(2, fairRolls(6, 60))));
  expect(dice).toMatchObject([
    { sides: 6, problem: undefined },
    { sides: 6, problem: undefined },
  ]);
});

test.each([
  "Face,Count\n1,25%\n2,20%\n3,30%\n4,25%",
  "Face,Percent\n1,25\n2,20\n3,30\n4,25",
  "Face,Frequency (%)\n1,25\n2,20\n3,30\n4,25",
  "Percentages\n1,25\n2,20\n3,30\n4,25",
  "1,0.25\n2,0.2\n3,0.3\n4,0.25",
  "1;24,5\n2;20,5\n3;30\n4;25",
  "1 25 %\n2 20 %\n3 30 %\n4 25 %",
  "16.7\n15.2\n18.1\n16.0\n17.5\n16.5",
])("percentages get no verdict: %j", async (content) => {
  const { dice } = await readRolls(content);
  expect(dice).toMatchObject([{ problem: expect.stringMatching(/^Line [12] holds a percentage/) }]);
});
