import type { MarkedToken, Token, Tokens } from "marked";
import { countLineEnds, type SourceLines } from "./sourceLines.ts";
import type { Block, TableRow } from "./tree.ts";

/** The lines, counted from 0, that a token stands on. */
export interface Place {
  lines: SourceLines;
  first: number;
  last: number;
}

/** Lays tokens one after another within a place. */
export function placed<Each extends { type: string; raw: string }>(
  tokens: readonly Each[],
  within: Place,
): [Each, Place][] {
  let next = within.first;
  let isMidLine = false;
  return tokens.map((token) => {
    // In a quote, marked drops the line end before a line that has no ">".
    if (isMidLine && token.type !== "space") next++;
    isMidLine = token.type !== "checkbox" && !token.raw.endsWith("\n");
    const first = Math.min(next, within.last);
    const last = Math.min(first + countLineEnds(token.raw.trimEnd()), within.last);
    next += countLineEnds(token.raw);
    return [token, { lines: within.lines, first, last }];
  });
}

/** GitHub drops the cells that a row has beyond its header's. Here they join the last, so that no word is lost. */
function cellsOf(row: readonly Tokens.TableCell[], line: string): string[] {
  const cells = row.map(({ text }) => text);
  const typed = line.trim().replace(/^\||(?<!\\)\|$/g, "");
  const surplus = typed.split(/(?<!\\)\|/).slice(cells.length);
  return cells.with(-1, [cells.at(-1), ...surplus.map((cell) => cell.trim())].filter(Boolean).join(" | "));
}

function rowsOf(table: Tokens.Table, { lines, first, last }: Place): TableRow[] {
  const typed = table.raw.split("\n").slice(2);
  return table.rows.map((row, at) => ({
    ...lines.span(Math.min(first + 2 + at, last)),
    cells: cellsOf(row, typed[at] ?? ""),
  }));
}

export function blockOf(token: MarkedToken, place: Place): Block | undefined {
  const { lines, first, last } = place;
  const span = lines.span(first, last);
  switch (token.type) {
    case "paragraph":
    case "text":
      return { ...span, kind: "paragraph", words: token.text.trim() };
    case "heading":
      return { ...span, kind: "heading", depth: token.depth, underlined: last > first, words: token.text };
    case "code":
      return { ...span, kind: "code", fenced: token.codeBlockStyle !== "indented", text: token.text };
    case "hr":
      return { ...span, kind: "rule" };
    case "def":
      return { ...span, kind: "definition", label: token.tag, address: token.href };
    case "blockquote":
      return { ...span, kind: "quote", blocks: blocksOf(token.tokens, place) };
    case "list":
      return {
        ...span,
        kind: "list",
        firstNumber: token.start === "" ? undefined : token.start,
        items: placed(token.items, place).map(([item, inner]) => ({
          ...lines.span(inner.first, inner.last),
          checked: item.checked,
          blocks: blocksOf(item.tokens, inner),
        })),
      };
    case "table":
      return {
        ...span,
        kind: "table",
        alignments: token.align,
        header: { ...lines.span(first), cells: token.header.map(({ text }) => text) },
        rows: rowsOf(token, place),
      };
    default:
      return undefined;
  }
}

function blocksOf(tokens: readonly Token[], within: Place): Block[] {
  return placed(tokens, within).flatMap(([token, place]) => blockOf(token as MarkedToken, place) ?? []);
}
