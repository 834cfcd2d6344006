import { unguardCell } from "../../../../core/text/csv.ts";
import { DASH, isMissing, isOccasion, isWord, numberIn } from "./cell.ts";
import { type Column, isNumeric } from "./column.ts";
import { MAX_FILE_DICE, TOO_MANY_DICE } from "./limits.ts";
import type { Plan } from "./plan.ts";
import { quoted, type Report } from "./report.ts";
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
  problem?: string;
}

const UNREAD = "that could not be read";

/** Deals a table's cells out to their dice. With `byLine`, each line is a die. */
export function pilesOf(rows: readonly Row[], plan: Plan, byLine: boolean, report: Report): Pile[] {
  const piles = new Map<string, Pile>();
  const owner = plan.names.map(() => "");
  const [firstRead] = plan.read;
  if (!firstRead) return [];
  const isRead = readTest(plan, rows.length);

  for (const [index, row] of rows.entries()) {
    plan.names.forEach(({ at }, place) => {
      const name = row.cells[at];
      if (name) owner[place] = name;
      else if (owner[place]) report.note("Rows that name no die were given to the die above them.");
    });
    const ownerKey = byLine ? String(index) : owner.join("\n").toLowerCase();
    // A sentence in a list, such as "rolled 3 more", holds no roll.
    const listed = plan.layout === "list" && rows.length > 1 && isWord(row.cells[firstRead.at]);
    if (listed && row.cells.length <= firstRead.at + 3) {
      report.skip(UNREAD, row.line, textOf(row));
      continue;
    }

    for (let at = 0; at < row.cells.length; at++) {
      const cell = row.cells[at] ?? "";
      if (!cell || !isRead(at)) continue;
      const line = row.lines?.[at] ?? row.line;
      const value = numberIn(cell);
      const column = (plan.layout !== "list" && plan.columns[at]) || firstRead;
      const face = plan.faces ? numberIn(row.cells[plan.faces.at] ?? "") : index + 1;
      if (Number.isNaN(face) || (Number.isNaN(value) && (plan.layout !== "counts" || isMissing(cell)))) {
        report.skip(UNREAD, line, Number.isNaN(face) ? textOf(row) : cell);
        continue;
      }
      const key = `${column.at} ${ownerKey}`;
      const pile = piles.get(key) ?? emptyPile(plan, column, owner, line);
      if (piles.set(key, pile).size > MAX_FILE_DICE) throw new Unreadable(TOO_MANY_DICE);
      pile.lines.push(line);
      if (pile.counts) addCount(pile, face, cell, line);
      else pile.values.push(value);
      report.countRoll();
    }
  }
  return [...piles.values()];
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

function emptyPile(
  { layout, names, read, faces }: Plan,
  column: Column,
  owner: readonly string[],
  line: number,
): Pile {
  const parts = names.map(({ role, heading }, place) => {
    const text = unguardCell(owner[place] ?? "");
    if (!/^\d+(\.0)?$/.test(text)) return text;
    return role === "kind" ? `d${Number(text)}` : `${heading} ${text}`;
  });
  const isNamed =
    names.some(({ heading }) => /^(die|dice)$|name|label/i.test(heading)) &&
    names.some(({ role }) => role === "name");
  const isOwnName = layout === "list" ? read.length === 1 : read.length > 1 || names.length === 0;
  const heading =
    isOwnName && (read.length > 1 || (!column.role && !isOccasion(column.heading))) ? column.heading : "";
  const sums = [column, faces].find((one) => one?.role === "sum" && (one === faces || !faces));
  return {
    name: [...parts.filter((_, place) => !(isNamed && names[place]?.role === "kind")), heading]
      .join(" ")
      .trim(),
    label: [...parts, column.heading, faces?.heading].join(" "),
    values: [],
    lines: [],
    counts: layout === "counts" ? [] : undefined,
    problem:
      column.role === "percent"
        ? percentages(line)
        : sums &&
          `The values under ${quoted(sums.heading)}, from line ${line}, are sums of dice. Give each die's own rolls.`,
  };
}

function addCount(pile: Pile, face: number, cell: string, line: number): void {
  const count = numberIn(cell) === DASH ? 0 : numberIn(cell);
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(cell)) {
    pile.problem ??= `The count ${cell} on line ${line} can be read two ways. Write counts without a point, and not as percentages.`;
  } else if (count % 1 > 0 || cell.endsWith("%")) {
    pile.problem ??= percentages(line);
  } else if (!Number.isInteger(count) || count < 0) {
    pile.problem ??= `${quoted(cell)} on line ${line} is not a count.`;
  }
  pile.values.push(face);
  pile.counts?.push(count);
}

export function percentages(line: number): string {
  return `Line ${line} holds a percentage or a fraction, which does not say how many rolls were made. Give counts or rolls.`;
}
