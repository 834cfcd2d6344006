import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fairRolls, inRowsOf, lines, readRolls, tallied } from "#tests/support/rollFiles.ts";

const d4 = fairRolls(4, 50);
const d6 = fairRolls(6, 50);
const d20 = fairRolls(20, 100);
const rolesIn = ({ tables }) => tables[0].columns.map(({ role }) => role);
const numbered = lines("#,Roll", d20, (roll, at) => `${at + 1},${roll}`);

describe.each(["obs", "n", "count", "k"])("a running number headed “%s” is no count", (heading) => {
  const header = `set,die,result,${heading}`;
  test("where it starts again for each die", async () => {
    const rows = (kind, rolls) => lines("", rolls, (roll, at) => `white,${kind},${roll},${at + 1}`);
    const { dice, file } = await readRolls(`${header}\n${rows("d4", d4)}${rows("d6", d6)}`);
    expect(dice).toMatchObject([
      { name: "white d4", rolls: d4 },
      { name: "white d6", rolls: d6 },
    ]);
    expect(rolesIn(file)).toEqual(["name", "name", "roll", "ignore"]);
  });

  test("where the dice take turns", async () => {
    const content = lines(
      header,
      d4,
      (roll, at) => `white,d4,${roll},${at + 1}\nwhite,d6,${d6[at]},${at + 1}`,
    );
    expect((await readRolls(content)).dice).toMatchObject([{ rolls: d4 }, { rolls: d6 }]);
  });
});

describe.each([", ", ",", " ", "+"])("rolls parted by “%s” inside a cell are read once each", (mark) => {
  test.each([
    ["date,rolls,sum,roll 1,roll 2", (a, b) => `3/1/21,"${a}${mark}${b}",${a + b},${a},${b}`],
    ["date,rolls,sum", (a, b) => `3/1/21,"${a}${mark}${b}",${a + b}`],
    ["date,rolls", (a, b) => `3/1/21,"${a}${mark}${b}"`],
    ["rolls,note", (a, b) => `"${a}${mark}${b}",fine`],
  ])("under %s", async (header, toLine) => {
    const { dice, said } = await readRolls(lines(header, inRowsOf(2, d6), (pair) => toLine(...pair)));
    expect(dice, said).toMatchObject([{ sides: 6, rolls: d6 }]);
  });
});

test("a chat log gives each player's dice by kind, and tells what it passed over", async () => {
  const { dice, said } = await readRolls(
    [
      '"8.812e3","user1","3d6 (2","5","5)"',
      "8813, user2, 1d20 (8)|1d4 (4)",
      "[20:15] user2: 1d20 (14) + 5 = 19",
      "3 Mar 2025 20:16 user1 rolled 2d6: [3, 4]",
      "user1: nice one, 20 next time",
      "@user2",
      "**Result**: 2d20kh1 (~~3~~, **20**)",
      "8814, user1, 2d6 (7)",
      "8815, user1, 1d123 (105)",
      "1d8 (6)",
      "8816, user1, 3d6 (2, 5, 5)",
    ].join("\n"),
  );
  expect(dice).toMatchObject([
    { name: "user1 d6", sides: 6, rolls: [2, 5, 5, 3, 4, 2, 5, 5] },
    { name: "user2 d20", sides: 20, rolls: [8, 14, 3, 20] },
    { name: "user2 d4", sides: 4, rolls: [4] },
    { name: "d8", sides: 8, rolls: [6] },
  ]);
  for (const line of [5, 8, 9]) expect(said).toContain(`line ${line} `);
});

const FOOTERS = [
  "Highest,20",
  "Nat 1s,2",
  "Nat 20s: 4",
  "20s,4",
  "Total\n65",
  "Average\n11\nHighest\n20",
  "Total\n1,048",
  "1,048",
  "Lowest,1\nCrits,5\nTotal,1048",
];

describe.each([
  ["one column", lines("Roll", d20)],
  ["no header", lines("", d20)],
  ["an index", numbered],
  ["dates", lines("Date,Roll", d20, (roll) => `2025-03-01,${roll}`)],
  ["names", lines("Die,Roll", d20, (roll) => `Red,${roll}`)],
])("below rolls with %s", (_name, body) => {
  test.each(FOOTERS)("the footer %j is no roll", async (footer) => {
    const { dice, said } = await readRolls(body + footer);
    expect(dice, said).toMatchObject([{ sides: 20, rolls: d20 }]);
    expect(said).toMatch(/Skipped/);
  });
});

test.each([
  ["scores", "d1,points\n1,100\n2,0\n3,0\n4,0\n5,50\n6,0"],
  ["scores that could be numbered rolls", "roll,score\n1,100\n2,0\n3,0\n4,0\n5,50\n6,0"],
  ["scores beside “die”", "die,value\n1,100\n2,0\n3,0\n4,0\n5,50\n6,0"],
  ["scores under “value”", "face,value\n1,100\n2,0\n3,0\n4,0\n5,50\n6,0"],
  ["scores with a unit", "face,payout ($)\n1,0\n2,0\n3,1\n4,2\n5,5\n6,10"],
  ["counts beside “die”", "die,rolls\n1,12\n2,9\n3,11\n4,8\n5,10\n6,10"],
  [
    "a d20's fifty rolls, or twenty of a d6",
    lines("", [..."23142251423324123123"], (n, at) => `${at + 1},${n}`),
  ],
  ["a few scores", "d1,points\n1,100\n2,0\n5,50"],
  ["scores under an unknown word", "Face,Punkte\n1,100\n2,0\n3,0\n4,0\n5,50\n6,0"],
  ["scores without a header", "1,100\n2,0\n3,0\n4,0\n5,50\n6,0"],
  ["six numbered rolls, or a small tally", "1,3\n2,5\n3,1\n4,6\n5,2\n6,4"],
  ["a d20's six rolls, or a biased d6", "1,17\n2,4\n3,20\n4,9\n5,1\n6,3"],
  ["counts beside faces that repeat", lines("roll,count", d6, (roll, at) => `${roll},${d20[at]}`)],
  [
    "every pair of faces",
    lines(
      "d1,d2,points",
      [...Array(36).keys()],
      (at) => `${1 + Math.floor(at / 6)},${1 + (at % 6)},${(at % 3) * 50}`,
    ),
  ],
])("%s raise a question, and give no dice until it is answered", async (_name, content) => {
  const { dice, file } = await readRolls(content);
  expect(dice).toEqual([]);
  const { readings } = file.tables[0].question;
  expect(readings.map(({ roles }) => roles.includes("count"))).toEqual([true, false]);
  for (const { roles } of readings) {
    const answered = await readRolls(content, { roles: [{ roles }] });
    expect(answered.file.tables[0].question).toBeUndefined();
    expect(answered.dice).not.toEqual([]);
  }
});

test.each([
  [lines("Roll", d20), "Nat 20,4\nNat 1,2", [d20]],
  [lines("Red,Blue", d4, (roll, at) => `${roll},${d6[at]}`), "Total,\n120,175", [d4, d6]],
])("footers of another shape than the rows above are left out (%#)", async (body, footer, expected) => {
  expect((await readRolls(body + footer)).dice.map(({ rolls }) => rolls)).toEqual(expected);
});

test("a named die below numbered ones is no footer", async () => {
  const content = lines("Die,Roll", d20, (roll) => `1,${roll}`) + lines("", d6, (roll) => `Green,${roll}`);
  expect((await readRolls(content)).dice).toMatchObject([{ rolls: d20 }, { rolls: d6 }]);
});

test("a tally for each sitting is added up without a question", async () => {
  const counts = [12, 9, 11, 8, 10, 13];
  const sitting = (date) => lines("", counts, (count, at) => `${date},${at + 1},${count}`);
  const { dice } = await readRolls(`Date,Face,Count\n${sitting("2025-03-01")}${sitting("2025-03-08")}`);
  expect(dice).toMatchObject([{ counts: counts.map((count) => count * 2) }]);
});

test("the reading shows the first and last rows, and those left out or at fault", async () => {
  const { file } = await readRolls(`${numbered.replace(/\n50,\d+/, "\n50,1O")}Highest,20`);
  const { rows } = file.tables[0];
  expect(rows.map(({ line }) => line)).toEqual([2, 3, 4, 5, 6, 51, 98, 99, 100, 101, 102]);
  expect(rows[5]).toMatchObject({ faults: { 1: "Not a number" }, rowsAbove: 44 });
  expect(rows.at(-1)).toMatchObject({ cells: ["Highest", "20"], isLeftOut: true });
});

test("lines can be left out, and a line taken for a total kept", async () => {
  const choices = [
    { from: 2, to: 11, isLeftOut: true },
    { from: 102, to: 102, isLeftOut: false },
  ];
  const { dice } = await readRolls(`${numbered}Highest,20`, { lines: choices });
  expect(dice).toMatchObject([{ rolls: [...d20.slice(10), 20] }]);
});

test("chosen roles overrule the headings", async () => {
  const content = lines("Player,Roll,Damage", d6, (roll, at) => `${at % 2 ? "Bo" : "Al"},${d20[at]},${roll}`);
  const { dice } = await readRolls(content, { roles: [{ roles: ["name", "ignore", "roll"] }] });
  expect(dice).toMatchObject([
    { name: "Al", rolls: d6.filter((_, at) => at % 2 === 0) },
    { name: "Bo", rolls: d6.filter((_, at) => at % 2) },
  ]);
});

const day = (at) => 1 + (at >> 4);
const column = (headings, ...cells) =>
  fc.record({ heading: fc.constantFrom(...headings), cell: fc.constantFrom(...cells) });
const EXTRA_COLUMNS = [
  column(
    ["#", "obs", "n", "Count", "Trial", "k", ""],
    (at) => at + 1,
    (at) => at,
    (at) => 8812 + at,
    (at) => (at % 15) + 1,
  ),
  column(
    ["Date", "When", "Played"],
    (at) => `2025-03-${10 + day(at)}`,
    (at) => `3/${day(at)}/21`,
    (at) => `${day(at)} Mar 2025`,
    (at) => 45_000 + day(at),
  ),
  column(
    ["Note", "Comments"],
    (at) => (at % 7 ? "" : "cocked"),
    (at) => (at % 9 === 4 ? '"off the table, 2nd try"' : ""),
    (at) => (at % 11 === 3 ? "hit AC 15" : ""),
  ),
];
const footer = fc.record({
  label: fc.constantFrom("Total", "Highest", "Lowest", "Nat 1s", "Average", "Count", "Number of rolls"),
  figure: fc.constantFrom(1, 4, 20, 65, 10.5),
  isOnTwoLines: fc.boolean(),
});

test("index, date, note and footer cells, wherever they stand, change no count without a question", async () => {
  const rollColumn = fc.record({ heading: fc.constantFrom("Roll", "Result", "Lucky") });
  const columns = fc
    .tuple(rollColumn, ...EXTRA_COLUMNS.map((extra) => fc.option(extra, { freq: 3 })))
    .map((all) => all.filter(Boolean))
    .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
  let asked = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.record({
        sides: fc.constantFrom(4, 6, 8, 10, 12, 20),
        length: fc.integer({ min: 30, max: 150 }),
        seed: fc.integer({ min: 1, max: 1000 }),
        columns,
        footers: fc.uniqueArray(footer, { maxLength: 3, selector: ({ label }) => label }),
        hasHeader: fc.boolean(),
        mark: fc.constantFrom(",", ";", "\t"),
      }),
      async ({ sides, length, seed, columns, footers, hasHeader, mark }) => {
        const rolls = fairRolls(sides, length, seed);
        const place = columns.findIndex(({ cell }) => !cell);
        const under = (text) => mark.repeat(place) + text;
        const header = hasHeader ? columns.map(({ heading }) => heading).join(mark) : "";
        const content =
          lines(header, rolls, (roll, at) => columns.map(({ cell }) => (cell ? cell(at) : roll)).join(mark)) +
          lines("", footers, ({ label, figure, isOnTwoLines }) =>
            isOnTwoLines
              ? `${under(label)}\n${under(figure)}`
              : label + mark.repeat(Math.max(1, place)) + figure,
          );
        const { dice, file } = await readRolls(content, { sides });
        if (file.tables.some(({ question }) => question)) asked++;
        else
          expect(
            dice.map(({ counts }) => counts),
            content,
          ).toEqual([tallied(sides, rolls)]);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
  expect(asked).toBeLessThan(20);
});

test.each([[[5, 8, 9, 8, 10, 20]], [[5, 3, 7, 4, 6, 2, 5, 8, 4, 6, 5, 3, 7, 4, 6, 5, 5, 4, 6, 9]]])(
  "the bare tally %j fits no rolls as well, and is read without a question",
  async (counts) => {
    const { dice } = await readRolls(lines("", counts, (count, at) => `${at + 1},${count}`));
    expect(dice).toMatchObject([{ counts }]);
  },
);

test.each(["Longest streak\n3", "Doubles\n4", "3,natural 20s\n2,nat 1s"])(
  "the footer %j is no roll",
  async (footer) => {
    expect((await readRolls(lines("Roll", d20) + footer)).dice).toMatchObject([{ rolls: d20 }]);
  },
);

test("a game's number, its turn and whether it was doubles are no dice", async () => {
  const row = (roll, at) =>
    `${1 + Math.floor(at / 25)},${1 + (at % 25)},${roll},${d6[at]},${+(roll === d6[at])}`;
  const { dice } = await readRolls(lines("game,turn,red,yellow,doubles", d4, row));
  expect(dice).toMatchObject([{ rolls: d4 }, { rolls: d6 }]);
});

test.each([
  ["", (a, b) => `Ann Request: \`[2d6]\` Roll: \`[${a}, ${b}]\` Result: \`${a + b}\``],
  ["", (a, b) => `@Ann, \` ${a + b} \` ⟵ [${a}, ${b}] 2d6`],
  ["", (a, b) => `Ann: rolling 2d6 (${a})+(${b}) = ${a + b}`],
  ["", (a, b) => `Ann: 2d6 [${a}][${b}] (${a + b})`],
  ["", (a, b) => `Ann: 2d6+3 (${a} + ${b} + 3)`],
  ["turn,rolls", (a, b, at) => `${at + 1},${a}|${b}`],
])("both dice of each throw are read, and no bonus or total (%#)", async (header, write) => {
  const { dice } = await readRolls(lines(header, d6, (roll, at) => write(roll, d4[at], at)));
  expect(dice).toMatchObject([{ rolls: d6.flatMap((roll, at) => [roll, d4[at]]) }]);
});

test.each([(a, b) => `Ann: 1d6+1d4 (${a}, ${b})`, (a, b) => `Ann: 1d6 + 1d4: [${a}] [${b}]`])(
  "dice of two kinds in one throw each get their own face (%#)",
  async (write) => {
    const { dice } = await readRolls(lines("", d6, (roll, at) => write(roll, d4[at])));
    expect(dice).toMatchObject([
      { name: "Ann d6", rolls: d6 },
      { name: "Ann d4", rolls: d4 },
    ]);
  },
);
