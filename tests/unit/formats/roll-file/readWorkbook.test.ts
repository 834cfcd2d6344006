import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readWorkbook } from "#formats/roll-file/workbook/readWorkbook.ts";
import { fairRolls, inRowsOf, readRolls, rowXml, tallied, workbook } from "#tests/support/rollFiles.ts";

const red = fairRolls(20, 60);
const blue = fairRolls(6, 60);

test("shared text, dates and formulas give what a spreadsheet shows", async () => {
  const cells = [
    ' t="s"><v>0</v>',
    ' s="1"><v>45717</v>',
    "><f>RANDBETWEEN(1,20)</f><v>7</v>",
    ' t="e"><v>#REF!</v>',
  ];
  const xml = `<row r="3">${cells.map((cell, at) => `<c r="${"ABDE"[at]}3"${cell}</c>`).join("")}</row>`;
  const shared = {
    strings: "<si><r><t>Red &amp;</t></r><r><t> &#x9AB0;</t></r></si>",
    styles: '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>',
  };
  expect(await readWorkbook(workbook({ "R &amp; D": xml }, shared))).toMatchObject([
    { name: "R & D", rows: [{ line: 3, cells: ["Red & 骰", "2025-03-01T00:00:00.000Z", "", "7", "#REF!"] }] },
  ]);
});

test.each(["<f>COUNTIF(D:D,2)</f>", "<f>COUNTIF(D:D,2)</f><v/>", '<f t="shared" si="0"/><v></v>'])(
  "the count %s has no saved value, and denies the verdict",
  async (formula) => {
    const xml = [
      ["Face", "Count"],
      [1, 9],
      [2, 777],
      [3, 11],
      [4, 10],
    ]
      .map(rowXml)
      .join("");
    const { dice } = await readRolls(workbook({ A: xml.replace("<v>777</v>", formula) }));
    expect(dice[0].problem).toContain("Line 3 holds a formula with no saved value");
  },
);

test("hidden rows and sheets are told of, and can be skipped", async () => {
  const xml = red
    .map((roll, at) => rowXml([roll], at))
    .join("")
    .replace('<row r="1"', '<row r="1" hidden="1"');
  const bytes = workbook({ Red: xml, Old: blue.map((roll) => [roll]) }, { hidden: "Old" });
  const { dice, said } = await readRolls(bytes);
  expect(dice).toMatchObject([{ rolls: red }, { rolls: blue }]);
  expect(said).toContain("Also read 1 hidden row: 1.");
  expect(said).toContain("Also read the hidden sheet “Old”.");
  expect((await readRolls(bytes, { skipHidden: true })).dice).toMatchObject([{ rolls: red.slice(1) }]);
});

const halves = inRowsOf(2, red).map((pair, at) => [...pair, ...inRowsOf(2, blue)[at]]);
const tallies = tallied(20, red).map((count, at) => [
  at + 1,
  count,
  ...(at < 6 ? [at + 1, tallied(6, blue)[at]] : []),
]);

test.each([
  ["bare columns", halves],
  ["numbered columns", [["Roll 1", "Roll 2", "Roll 1", "Roll 2"], ...halves]],
  [
    "an index and a roll",
    [["No", "Roll", "No", "Roll"], ...red.map((roll, at) => [at + 1, roll, at + 1, blue[at]])],
  ],
  ["faces and counts", [["Face", "Count", "Face", "Count"], ...tallies]],
])("merged headings keep two dice apart over %s", async (_name, rows) => {
  const after = '<mergeCells><mergeCell ref="A1:B1"/><mergeCell ref="C1:D1"/></mergeCells>';
  const { dice, said } = await readRolls(workbook({ Sheet1: [["Red", "", "Blue"], ...rows] }, { after }));
  expect(dice, said).toMatchObject([
    { name: "Red", counts: tallied(20, red) },
    { name: "Blue", counts: tallied(6, blue) },
  ]);
});

test("an ods file is called what it is", async () => {
  await expect(readRolls(zipSync({ "content.xml": strToU8("<a/>") }))).rejects.toThrow("OpenDocument (ods)");
});

test("cells without references, a prefix on tags and a formula's rounding error are read", async () => {
  const [{ rows }] = await readWorkbook(
    workbook({ A: "<x:row><x:c/><x:c><x:v>2.9999999999999996</x:v></x:c></x:row>" }),
  );
  expect(rows).toMatchObject([{ line: 1, cells: ["", "3"] }]);
});

test("a part that unpacks to more than it claims is refused as damaged", async () => {
  const bytes = Buffer.from(workbook({ A: " ".repeat(5_000_000) }));
  bytes.writeUInt32LE(100, bytes.lastIndexOf("PK\x01\x02") + 24);
  await expect(readRolls(bytes)).rejects.toThrow("damaged");
});
