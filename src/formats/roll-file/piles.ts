import { quoted, type Report } from "#features/dice/files/model/report.ts";
import { DASH, isMissing, isOccasion, isWord, numberIn } from "./cell.ts";
import { type Column, isNumeric } from "./column.ts";
import { MAX_FILE_DICE, TOO_MANY_DICE } from "./limits.ts";
import { type Owner, ownerFinder } from "./owners.ts";
import type { Plan } from "./plan.ts";
import { type Row, textOf } from "./sheet.ts";
import { Unreadable } from "./Unreadable.ts";

/** All that a table holds for one die, as written there: not yet checked against any kind of die. */
export interface Pile {
  name: string;
  /** The name with all else that its rows and its heading say about the die. */
  label: string;
  values: number[];
  lines: number[];
  /** In a face-and-count table, how often each value came up. */
  counts?: number[];
  /** The line of a count that had to be skipped. */
  gap?: number;
  problem?: string;
}

const UNREAD = "that could not be read";

/** Deals a table's cells out to their dice. With `byLine`, each line is a die. */
export function pilesOf(rows: readonly Row[], plan: Plan, byLine: boolean, report: Report): Pile[] {
  const { layout, read, columns, faces } = plan;
  const [firstRead] = read;
  if (!firstRead) return [];
  const isRead = readTest(plan, rows.length);
  // Tables side by side each have their own column of faces.
  const facesAt = columns.map(
    ({ at }) =>
      (
        columns.findLast((other) => other.at < at && other.heading && other.heading === faces?.heading) ??
        faces
      )?.at ?? 0,
  );
  const ownerOf = ownerFinder(rows, plan.names, report);
  /** By owner, then by column. */
  const piles = new Map<string | number, Pile[]>();
  let dice = 0;

  for (const [index, row] of rows.entries()) {
    const { cells } = row;
    // A sentence in a list, such as "rolled 3 more", holds no roll. Nor does a row of dashes under a header.
    const isDashes =
      index === 0 &&
      layout === "columns" &&
      cells.length > read.length &&
      cells.every((cell) => cell === "-");
    const isShort = layout === "list" && rows.length > 1 && cells.length <= firstRead.at + 3;
    if (isDashes || (isShort && isWord(cells[firstRead.at]))) {
      report.skip(UNREAD, row.line, textOf(row));
      continue;
    }
    const owner = ownerOf(row);
    const key = byLine ? index : owner.key;
    const own = piles.get(key) ?? [];
    if (own.length === 0) piles.set(key, own);

    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      if (!cell || !isRead(at)) continue;
      const line = row.lines?.[at] ?? row.line;
      const column = (layout !== "list" && columns[at]) || firstRead;
      if (!own[column.at] && ++dice > MAX_FILE_DICE) throw new Unreadable(TOO_MANY_DICE);
      const pile = own[column.at] ?? emptyPile(plan, column, owner, line);
      own[column.at] = pile;

      const value =
        layout !== "counts" ? numberIn(cell) : faces ? numberIn(cells[facesAt[at] ?? 0] ?? "") : index + 1;
      if (Number.isNaN(value) || (pile.counts && isMissing(cell))) {
        report.skip(UNREAD, line, pile.counts ? textOf(row) : cell);
        pile.gap ??= line;
        continue;
      }
      pile.values.push(value);
      pile.lines.push(line);
      if (pile.counts) addCount(pile, cell, line);
      report.countRoll();
    }
  }
  const found = [...piles.values()].flat().filter(({ values }) => values.some((value) => value !== DASH));
  const stray = found.find(
    ({ lines }) => plan.names.length > 0 && lines.length * 30 < rows.length / found.length,
  );
  if (stray)
    report.note(`${quoted(stray.name)} on line ${stray.lines[0]} has very few rolls. Check its spelling.`);
  return found;
}

/** A list also takes in the columns that hold nothing but a typo or a Fate die's minus. */
function readTest({ layout, read, columns, names }: Plan, rows: number): (at: number) => boolean {
  const places = new Set(read.map(({ at }) => at));
  const first = read[0]?.at ?? 0;
  if (layout !== "list") return (at) => places.has(at);
  for (const column of columns) {
    const isOdd = !isNumeric(column) && (column.depth === 0 || (column.at > first && rows === 1));
    if (isOdd && !names.includes(column)) places.add(column.at);
  }
  return (at) => places.has(at) || at >= columns.length;
}

function emptyPile({ layout, read, faces }: Plan, column: Column, owner: Owner, line: number): Pile {
  const { role, heading } = column;
  const isOneOfSeveral = layout !== "list" && read.length > 1;
  const isName = isOneOfSeveral || (read.length === 1 && !owner.name && !role && !isOccasion(heading));
  const pile: Pile = {
    name: `${owner.name} ${isName ? heading : ""}`.trim(),
    label: [owner.label, heading, faces?.heading].join(" ").trim(),
    values: [],
    lines: [],
    counts: layout === "counts" ? [] : undefined,
  };
  const values = faces ?? column;
  if (role === "percent") pile.problem = percentages(line);
  else if (values.role === "sum") {
    pile.problem = `The values under ${quoted(values.heading)}, from line ${line}, are sums of dice. Give each die's own rolls.`;
  }
  return pile;
}

function addCount(pile: Pile, cell: string, line: number): void {
  const count = numberIn(cell) === DASH ? 0 : numberIn(cell);
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(cell)) {
    pile.problem ??= `The count ${cell} on line ${line} can be read two ways. Write counts without a point, and not as percentages.`;
  } else if (count % 1 > 0 || cell.endsWith("%")) {
    pile.problem ??= percentages(line);
  } else if (!Number.isInteger(count) || count < 0) {
    pile.problem ??= `${quoted(cell)} on line ${line} is not a count.`;
  }
  pile.counts?.push(count);
}

export function percentages(line: number): string {
  return `Line ${line} holds a percentage or a fraction, which does not say how many rolls were made. Give counts or rolls.`;
}
