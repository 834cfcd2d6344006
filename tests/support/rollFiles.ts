import { strToU8, zipSync } from "fflate";
import { openRollFile } from "#formats/roll-file/openRollFile.ts";
import { readRollFile } from "#formats/roll-file/readRollFile.ts";
import { blocksOfDie } from "#formats/roll-file/rollFile.ts";

/** Rolls of a fair die, the same for the same seed. */
export function fairRolls(sides, length, seed = 1) {
  let state = seed * 7919 + sides;
  return Array.from({ length }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return 1 + ((state >> 4) % sides);
  });
}

export function tallied(sides, rolls) {
  const counts = new Array(sides).fill(0);
  for (const face of rolls) counts[face - 1]++;
  return counts;
}

/** One line for each item, under a header if there is one. */
export function lines(header, items, toLine = String) {
  return `${[...(header ? [header] : []), ...items.map((item, index) => toLine(item, index))].join("\n")}\n`;
}

export function inRowsOf(width, items) {
  return Array.from({ length: Math.ceil(items.length / width) }, (_, row) =>
    items.slice(row * width, (row + 1) * width),
  );
}

/** Reads text or bytes, and gives each die flattened, with every note and problem in one text. */
export async function readRolls(content, corrections = {}, fileName = "") {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const file = readRollFile(await openRollFile(bytes), fileName, corrections);
  const dice = file.dice.map((entry) => {
    const blocks = blocksOfDie(entry);
    const rolls = blocks[0]?.rolls ? [...blocks[0].rolls] : null;
    return { ...entry.die, rolls, counts: blocks[0]?.counts, problem: entry.problem };
  });
  const said = [...file.notes, ...file.dice.flatMap(({ notes, problem }) => [...notes, problem ?? ""])];
  return { file, dice, said: said.join("\n") };
}

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** An xlsx file. Each sheet is rows of numbers and text, or the XML of its rows, which `after` follows. */
export function workbook(sheets, { strings = "", styles = "", after = "", hidden = "" } = {}) {
  const names = Object.keys(sheets);
  const each = (toXml) => names.map((name, index) => toXml(name, index + 1)).join("");
  const parts = {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}"${name === hidden ? ' state="hidden"' : ""} r:id="rId${n}"/>`)}</sheets></workbook>`,
    "xl/sharedStrings.xml": `<sst ${MAIN}>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet ${MAIN}>${styles}</styleSheet>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${["sharedStrings", "styles"].map((type) => `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${type}.xml"/>`).join("")}${each((_, n) => `<Relationship Id="rId${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  };
  for (const [index, rows] of Object.values(sheets).entries()) {
    const xml = typeof rows === "string" ? rows : rows.map(rowXml).join("");
    parts[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet ${MAIN}><sheetData>${xml}</sheetData>${after}</worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

export function rowXml(cells, row) {
  const cellXml = (cell, column) => {
    const place = `${String.fromCharCode(65 + column)}${row + 1}`;
    if (typeof cell === "number") return `<c r="${place}"><v>${cell}</v></c>`;
    return cell ? `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>` : "";
  };
  return `<row r="${row + 1}">${cells.map(cellXml).join("")}</row>`;
}
