import { readInline } from "./inline.ts";
import { type Branch, element, MAX_DEPTH } from "./tree.ts";

const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
const HEADING = /^ {0,3}(#{1,6}) (.*)/;
const RULE = /^ {0,3}([-*_])(?: {0,3}\1){2,} {0,3}$/;
const QUOTE = /^ {0,3}> ?/;
const ITEM = /^( {0,3})(?:[-*+]|(\d{1,9})[.)]) {1,4}/;
const UNDERLINE = /^ {0,3}(?:={2,}|-{2,}) {0,3}$/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[ |:-]+$/;

/** Reads the block that starts at a line, if it is of its kind. Gives it with the line after its last. */
type Reader = (lines: readonly string[], at: number, depth: number) => [Branch, number] | null;

const isBlank = (line = ""): boolean => line.trim() === "";
const isPlain = (line: string): boolean =>
  !isBlank(line) && ![FENCE, HEADING, RULE, QUOTE, ITEM].some((start) => start.test(line));
const startsTable = (lines: readonly string[], at: number): boolean =>
  TABLE_RULE.test(lines[at + 1] ?? "") && !!lines[at]?.includes("|");

/** The first line after `at` that does not belong. */
function endOf(
  lines: readonly string[],
  at: number,
  belongs: (line: string, index: number) => boolean,
): number {
  let end = at + 1;
  while (end < lines.length && belongs(lines[end] ?? "", end)) end++;
  return end;
}

/** The screen's own heading is the first level. */
function headingOf(rank: number, text: string): Branch {
  return element(`h${Math.min(6, rank + 1)}`, readInline(text.trim()));
}

const code: Reader = (lines, at) => {
  const fence = FENCE.exec(lines[at] ?? "")?.[1];
  if (!fence) return null;
  const end = endOf(lines, at, (line) => !line.trimStart().startsWith(fence));
  return [element("pre", [lines.slice(at + 1, end).join("\n")]), end + 1];
};

const heading: Reader = (lines, at) => {
  const [, hashes, text = ""] = HEADING.exec(lines[at] ?? "") ?? [];
  return hashes ? [headingOf(hashes.length, text.replace(/ #{1,6}$/, "")), at + 1] : null;
};

const rule: Reader = (lines, at) => (RULE.test(lines[at] ?? "") ? [element("hr"), at + 1] : null);

const quote: Reader = (lines, at, depth) => {
  if (!QUOTE.test(lines[at] ?? "")) return null;
  const end = endOf(lines, at, (line) => QUOTE.test(line) || isPlain(line));
  const inner = lines.slice(at, end).map((line) => line.replace(QUOTE, ""));
  return [element("blockquote", blocksOf(inner, depth + 1)), end];
};

const list: Reader = (lines, at, depth) => {
  const first = ITEM.exec(lines[at] ?? "");
  if (!first) return null;
  const items: Branch[] = [];
  let start = at;
  for (
    let item: RegExpExecArray | null = first;
    item && !item[2] === !first[2];
    item = RULE.test(lines[start] ?? "") ? null : ITEM.exec(lines[start] ?? "")
  ) {
    const [marker, indent = ""] = item;
    const end = endOf(
      lines,
      start,
      (line, index) =>
        isBlank(line) || line.startsWith(`${indent}  `) || (isPlain(line) && !isBlank(lines[index - 1])),
    );
    const opening = (lines[start] ?? "")
      .slice(marker.length)
      .replace(/^\[ \] /, "☐ ")
      .replace(/^\[x\] /i, "☑ ");
    const rest = lines
      .slice(start + 1, end)
      .map((line) => line.slice(Math.min(marker.length, line.search(/[^ ]|$/))));
    items.push(element("li", blocksOf([opening, ...rest], depth + 1)));
    start = end;
  }
  return [first[2] ? element("ol", items, { start: Number(first[2]) }) : element("ul", items), start];
};

const table: Reader = (lines, at) => {
  if (!startsTable(lines, at)) return null;
  const end = endOf(lines, at + 1, (line) => line.includes("|"));
  const row = (tag: string, line = ""): Branch => {
    const cells = line
      .trim()
      .replace(/^\||(?<!\\)\|$/g, "")
      .split(/(?<!\\)\|/);
    return element(
      "tr",
      cells.map((cell) => element(tag, readInline(cell.trim()))),
    );
  };
  const body = lines.slice(at + 2, end).map((line) => row("td", line));
  return [element("table", [element("thead", [row("th", lines[at])]), element("tbody", body)]), end];
};

function paragraph(lines: readonly string[], at: number): [Branch, number] {
  const end = endOf(
    lines,
    at,
    (line, index) => isPlain(line) && !UNDERLINE.test(line) && !startsTable(lines, index),
  );
  const text = lines
    .slice(at, end)
    .map((line) => line.trim())
    .join("\n");
  const underline = UNDERLINE.exec(lines[end] ?? "")?.[0];
  return underline
    ? [headingOf(underline.includes("=") ? 1 : 2, text), end + 1]
    : [element("p", readInline(text)), end];
}

function blocksOf(lines: readonly string[], depth: number): Branch[] {
  const readers = depth < MAX_DEPTH ? [code, heading, rule, quote, list, table] : [];
  const blocks: Branch[] = [];
  for (let at = endOf(lines, -1, isBlank); at < lines.length; ) {
    const read = readers.reduce<ReturnType<Reader>>(
      (found, reader) => found ?? reader(lines, at, depth),
      null,
    );
    const [block, end] = read ?? paragraph(lines, at);
    blocks.push(block);
    at = endOf(lines, end - 1, isBlank);
  }
  return blocks;
}

/** The everyday part of GitHub's Markdown, in time proportional to the text. It knows no HTML, which so stays text. */
export function readMarkdown(text: string): Branch[] {
  return blocksOf(text.replaceAll("\t", "    ").split(/\r\n?|\n/), 0);
}
