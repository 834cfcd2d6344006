import { quoted, Report } from "#features/dice/files/model/report.ts";
import { MAX_NAME_LENGTH } from "#features/dice/rolls/model/die.ts";
import { type Shape, shapeName } from "#features/dice/rolls/model/shape.ts";
import { isOccasion } from "./cell.ts";
import { coinRows } from "./coins.ts";
import { soundsLikeDie } from "./heading.ts";
import { kindNamed } from "./kindNamed.ts";
import { MAX_FILE_DICE, TOO_MANY_DICE } from "./limits.ts";
import { type Pile, pilesOf } from "./piles.ts";
import { planTable } from "./plan.ts";
import { readBag } from "./readBag.ts";
import { spreadLists, unfolded, upright } from "./reshape.ts";
import type { Corrections, FileDie, RollFile } from "./rollFile.ts";
import { type Known, settleDie } from "./settleDie.ts";
import type { Sheet } from "./sheet.ts";
import { tablesOf } from "./tables.ts";
import { withoutTotals } from "./totals.ts";
import { Unreadable } from "./Unreadable.ts";

interface PlacedPile extends Pile {
  hint?: Known["hint"];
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
  const report = new Report();
  const stem = fileName.replace(/\.\w{1,5}$/, "");
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new Unreadable("The file is empty.");

  const exported: FileDie[] = [];
  const piles: PlacedPile[] = [];
  for (const sheet of filled) {
    report.place = filled.length > 1 ? `Sheet ${quoted(sheet.name)}, ` : "";
    const bag = readBag(sheet, report);
    if (exported.length + piles.length + (bag?.length ?? 0) > MAX_FILE_DICE)
      throw new Unreadable(TOO_MANY_DICE);
    if (bag) exported.push(...bag);
    else piles.push(...pilesIn(sheet, stem, filled.length > 1, corrections, report));
  }
  report.place = "";

  // "D1", "D2" and "D3" number the dice, and say nothing of their sides.
  const areNumbered = piles.some(({ label }) => /\bd1\b/i.test(label));
  const kinds = piles.map(({ label }) => (areNumbered ? undefined : kindNamed(label)));
  const isMixed = new Set(kinds.flatMap((kind) => kind?.sides ?? [])).size > 1;
  if (corrections.sides && (isMixed || exported.some(({ die }) => die.sides !== corrections.sides))) {
    report.note("Dice whose sides the file gives have kept them.");
  }
  const settled = piles.map((pile, index) =>
    settleDie(pile, {
      shape: corrections.shapes?.[exported.length + index] ?? pile.shape,
      sides: isMixed && kinds[index] ? undefined : corrections.sides,
      kind: kinds[index],
      hint: pile.hint,
      skipImpossible: corrections.skipImpossible,
    }),
  );
  const dice = [...exported, ...toldApart(settled)];
  if (dice.length === 0) throw new Unreadable(["No rolls were found.", ...report.sentences()].join(" "));
  return { dice, notes: report.sentences() };
}

function pilesIn(
  sheet: Sheet,
  stem: string,
  isOneOfMany: boolean,
  corrections: Corrections,
  report: Report,
): PlacedPile[] {
  const rows = sheet.rows.flatMap(spreadLists);
  const flips = coinRows(rows);
  const tables = tablesOf({ ...sheet, rows: flips ?? rows }, report);
  if (tables.length > MAX_FILE_DICE) throw new Unreadable(TOO_MANY_DICE);
  const sheetName = UNNAMED_SHEET.test(sheet.name) && !isOneOfMany ? "" : sheet.name;

  return tables.flatMap((found) => {
    const table = upright(found, corrections.layout, report);
    table.rows = unfolded(table.header, withoutTotals(table.rows, report));
    const plan = planTable(table, corrections, report);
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
    return pilesOf(table.rows, plan, corrections.layout === "rows", report).map((pile) => ({
      ...pile,
      name: pile.name || name,
      hint,
      shape: flips && pile.values.every((value) => value <= 2) ? COIN : undefined,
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
