import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { tallybones } from "#tests/support/cli.ts";
import { fairRolls, lines, workbook } from "#tests/support/rollFiles.ts";

const folder = mkdtempSync(join(tmpdir(), "tallybones-"));
afterAll(() => rmSync(folder, { recursive: true }));

const DEAD_FOUR = lines("Face,Count", [12, 11, 13, 0, 10, 12, 11, 11], (count, at) => `${at + 1},${count}`);
const json = (input, ...options) =>
  JSON.parse(tallybones(["check", "-", "--json", ...options], input).stdout);

test("the JSON has exactly the promised fields, and counts have no firstFlaggedAt", () => {
  expect(json(DEAD_FOUR, "--sides", "8")).toEqual({
    dice: [
      {
        name: "d8",
        sides: 8,
        rolls: 80,
        counts: [12, 11, 13, 0, 10, 12, 11, 11],
        verdict: "biased",
        sse: 120,
        chiSquare: 12,
        pChiSquare: expect.closeTo(0.1006, 3),
        pExact: expect.closeTo(0.1, 1),
        logEvidence: expect.closeTo(Math.log(52), 1),
        firstFlaggedAt: null,
      },
    ],
    warnings: [],
  });
});

test("rolls in order say when they were first flagged, even if the evidence fell again", () => {
  const [die] = json(lines("", [...new Array(10).fill(6), ...fairRolls(6, 600)])).dice;
  expect(die).toMatchObject({ pExact: null, verdict: expect.not.stringMatching("biased") });
  expect(die.firstFlaggedAt).toBeGreaterThan(2);
  expect(die.firstFlaggedAt).toBeLessThan(10);
});

test("the end of the file is a checkpoint: a die that passed at 30 rolls fails at 40", () => {
  const evenThirty = Array.from({ length: 30 }, (_, at) => (at % 6) + 1);
  const { dice } = json(lines("", [...evenThirty, ...new Array(10).fill(6)]));
  expect(dice).toMatchObject([{ verdict: "suspect" }]);
});

test("a person gets the verdict, a histogram and the notes", () => {
  const { stdout, status } = tallybones(["check", "-"], DEAD_FOUR);
  expect(status).toBe(0);
  expect(stdout).toContain("Biased. The 4 never came up.");
  expect(stdout).toMatch(/3 █{30} 13\n {2}4 +0\n/);
  expect(stdout).toContain("Note: d8: Its 8 sides were inferred");
});

test("a workbook is known by its content", () => {
  const path = join(folder, "bone d6.dat");
  writeFileSync(path, workbook({ Sheet1: [[3], [1], [4]] }));
  expect(JSON.parse(tallybones(["check", path, "--json"]).stdout).dice).toMatchObject([
    { name: "bone d6", counts: [1, 0, 1, 1, 0, 0], verdict: "undecided" },
  ]);
});

test("an impossible face spoils only its own die", () => {
  const { dice, warnings } = json("Red d6,Blue d6\n1,2\n9,3\n");
  expect(dice).toMatchObject([{ name: "Blue d6" }]);
  expect(warnings).toEqual(["Red d6 gets no verdict. Found 1 impossible face for a d6: 9 on line 3."]);
});

test("the layout can be stated, and impossible faces skipped", () => {
  expect(json("1,2\n9,3\n", "--layout=list", "--sides=6", "--skip-impossible").dice).toMatchObject([
    { rolls: 3 },
  ]);
});

test("a name cannot send the terminal commands", () => {
  expect(tallybones(["check", "-"], "Red\u001b[2J,Blue\n1,2\n3,4\n").stdout).not.toContain("\u001b");
});

test.each([
  [["check", "-", "--sides", "6", "--json"], "1\n7\n", "7 on line 2"],
  [["check", "-"], "", "The file is empty"],
  [["check", join(folder, "absent.csv")], "", "no such file"],
  [["check", folder], "", "is a folder"],
  [["check"], "", "Name one file"],
  [["check", "-", "--sides", "1"], "1", "from 2 to 100"],
  [["check", "-", "--layout", "sideways"], "1", "--layout takes one of"],
  [["check", "-", "--jsn"], "1", "Unknown option '--jsn'"],
  [["roll"], "", "no command “roll”"],
])("%j exits with 2 and only the cause", (args, input, cause) => {
  expect(tallybones(args, input)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test.each([[[]], [["check"]], [["serve"]]])("%j has help", (command) => {
  expect(tallybones([...command, "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Usage: tallybones ${command}`),
  });
});
