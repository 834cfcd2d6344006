import fc from "fast-check";
import readExcelFile from "read-excel-file/universal";
import { expect, test } from "vitest";
import { readWorkbook } from "#formats/roll-file/workbook/readWorkbook.ts";
import { readRolls, workbook } from "#tests/support/rollFiles.ts";

const SHARED = {
  strings: [
    "<si><t>Red &amp; &#x9AB0;&#23376;</t></si>",
    '<si><r><t>Bl</t></r><r><rPr><b/></rPr><t xml:space="preserve">ue d6 </t></r></si>',
    '<si><t>賽</t><rPh sb="0" eb="1"><t>サイ</t></rPh></si>',
    "<si><t/></si>",
    "<si><t>two_x000A_lines</t></si>",
  ].join(""),
  styles:
    '<numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy"/><numFmt numFmtId="165" formatCode="[Red]0"/></numFmts>' +
    '<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>' +
    '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>',
};

/** What follows a cell's reference. */
const cellXml = fc.oneof(
  fc.constantFrom(
    null,
    ' s="1"/>',
    ' t="str"><f>A1</f><v>a &lt; b</v></c>',
    ' t="inlineStr"><is><t>Roll</t></is></c>',
  ),
  fc.nat(4).map((index) => ` t="s"><v>${index}</v></c>`),
  fc.integer({ min: -1, max: 100 }).map((roll) => `><f>RANDBETWEEN(1,20)</f><v>${roll}</v></c>`),
  fc
    .tuple(fc.nat(3), fc.integer({ min: 45_000, max: 46_000 }))
    .map(([style, day]) => ` s="${style}"><v>${day}</v></c>`),
);

function sheetXml(rows) {
  const rowXml = (cells, line) =>
    cells
      .map((cell, column) => (cell ? `<c r="${["A", "B", "D", "AB"][column]}${line}"${cell}` : ""))
      .join("");
  return rows
    .map((cells, index) => `<row r="${2 * index + 1}">${rowXml(cells, 2 * index + 1)}</row>`)
    .join("");
}

test("cells, lines and sheet names agree with the read-excel-file library", async () => {
  const sheet = fc.array(fc.array(cellXml, { maxLength: 4 }), { maxLength: 6 }).map(sheetXml);
  await fc.assert(
    fc.asyncProperty(sheet, sheet, async (first, second) => {
      const bytes = workbook({ One: first, "R &amp; D": second }, SHARED);
      const expected = (await readExcelFile(bytes.slice().buffer)).map(({ sheet, data }) => ({
        name: sheet,
        rows: data.flatMap((row, index) => {
          const cells = row
            .slice(0, row.findLastIndex((cell) => cell !== null) + 1)
            .map((cell) => cell?.toJSON?.() ?? String(cell ?? ""));
          return cells.length > 0 ? [{ line: index + 1, cells }] : [];
        }),
      }));
      expect(await readWorkbook(bytes)).toMatchObject(expected);
    }),
    { seed: 1, numRuns: 60 },
  );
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
