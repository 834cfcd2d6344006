import { type Shape, shapeName } from "#core/dice/shape.ts";
import { MAX_NAME_LENGTH } from "#core/records/fieldSchemas.ts";
import { isOccasion } from "./cell.ts";
import { coinRows } from "./coinRows.ts";
import { soundsLikeDie } from "./heading.ts";
import { type DieHints, interpretDie } from "./interpretDie.ts";
import { kindNamed } from "./kindNamed.ts";
import { MAX_FILE_DICE, TOO_MANY_DICE } from "./limits.ts";
import { type RawDie, rawDiceOf } from "./rawDice.ts";
import { readBag } from "./readBag.ts";
import { quoted, ReadingNotes } from "./readingNotes.ts";
import { spreadLists, withFacesDownAColumn, withHalvesJoined } from "./reshape.ts";
import type { Corrections, FileDie, RollFile } from "./rollFile.ts";
import type { Sheet } from "./sheet.ts";
import { layoutOfTable } from "./tableLayout.ts";
import { tablesOf } from "./tables.ts";
import { withoutTotals } from "./totalRows.ts";
import { Unreadable } from "./Unreadable.ts";

interface PlacedRawDie extends RawDie {
  hint?: DieHints["hint"];
  shape?: Shape;
}

const COIN: Shape = { sides: 2, marking: "coin" };
const UNNAMED_SHEET = /^(sheet|tabelle|feuil|hoja|blad|foglio) ?\d*$/i;

/** The dice in a file's sheets. Throws `Unreadable` where there are none, or too many. */
export function readRollFile(
  sheets: readonly Sheet[],
  fileName: string,
  corrections: Corrections = {},
): RollFile {
  const report = new ReadingNotes();
  const stem = fileName.replace(/\.\w{1,5}$/, "");
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new Unreadable("The file is empty.");

  const exported: FileDie[] = [];
  const rawDice: PlacedRawDie[] = [];
  for (const sheet of filled) {
    report.place = filled.length > 1 ? `Sheet ${quoted(sheet.name)}, ` : "";
    const bag = readBag(sheet, report);
    if (exported.length + rawDice.length + (bag?.length ?? 0) > MAX_FILE_DICE)
      throw new Unreadable(TOO_MANY_DICE);
    if (bag) exported.push(...bag);
    else rawDice.push(...rawDiceIn(sheet, stem, filled.length > 1, corrections, report));
  }
  report.place = "";

  // "D1", "D2" and "D3" number the dice, and say nothing of their sides.
  const areNumbered = rawDice.some(({ label }) => /\bd1\b/i.test(label));
  const kinds = rawDice.map(({ label }) => (areNumbered ? undefined : kindNamed(label)));
  const isMixed = new Set(kinds.flatMap((kind) => kind?.sides ?? [])).size > 1;
  if (corrections.sides && (isMixed || exported.some(({ die }) => die.sides !== corrections.sides))) {
    report.note("Dice whose sides the file gives have kept them.");
  }
  const settled = rawDice.map((rawDie, index) =>
    interpretDie(rawDie, {
      shape: corrections.shapes?.[exported.length + index] ?? rawDie.shape,
      sides: isMixed && kinds[index] ? undefined : corrections.sides,
      kind: kinds[index],
      hint: rawDie.hint,
      skipImpossible: corrections.skipImpossible,
    }),
  );
  const dice = [...exported, ...toldApart(settled)];
  if (dice.length === 0) throw new Unreadable(["No rolls were found.", ...report.sentences()].join(" "));
  return { dice, notes: report.sentences() };
}

function rawDiceIn(
  sheet: Sheet,
  stem: string,
  isOneOfMany: boolean,
  corrections: Corrections,
  report: ReadingNotes,
): PlacedRawDie[] {
  const rows = sheet.rows.flatMap(spreadLists);
  const flips = coinRows(rows);
  const tables = tablesOf({ ...sheet, rows: flips ?? rows }, report);
  if (tables.length > MAX_FILE_DICE) throw new Unreadable(TOO_MANY_DICE);
  const sheetName = UNNAMED_SHEET.test(sheet.name) && !isOneOfMany ? "" : sheet.name;

  return tables.flatMap((found) => {
    const table = withFacesDownAColumn(found, corrections.layout, report);
    table.rows = withHalvesJoined(table.header, withoutTotals(table.rows, report));
    const tableLayout = layoutOfTable(table, corrections, report);
    const hint = Object.entries({
      "the title": table.titles.join("; "),
      "the sheet's name": sheet.name,
      "the file's name": stem,
    }).flatMap(([source, text]) => {
      const kind = kindNamed(text);
      return kind ? [{ ...kind, source }] : [];
    })[0];
    const title = table.titles.find(
      (text) => (tables.length > 1 || soundsLikeDie(text)) && !isOccasion(text) && text.length < 40,
    );
    const name = title?.replace(/^[#/ ]+|:$/g, "") || sheetName || stem;
    return rawDiceOf(table.rows, tableLayout, corrections.layout === "rows", report).map((rawDie) => ({
      ...rawDie,
      name: rawDie.name || name,
      hint,
      shape: flips && rawDie.values.every((value) => value <= 2) ? COIN : undefined,
    }));
  });
}

/** Gives each die a name that the bag accepts, and a number where two would share one. */
function toldApart(dice: readonly FileDie[]): FileDie[] {
  const names = dice.map(({ die }) => die.name.slice(0, MAX_NAME_LENGTH - 10) || shapeName(die));
  return dice.map((entry, index) => {
    const name = names[index] ?? "";
    const twins = names.flatMap((other, at) => (other === name ? [at] : []));
    return {
      ...entry,
      die: { ...entry.die, name: twins.length > 1 ? `${name} (${twins.indexOf(index) + 1})` : name },
    };
  });
}
