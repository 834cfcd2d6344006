/** A stretch of a note. A secret one is for the referee only. */
export interface Passage {
  text: string;
  secret: boolean;
}

type Range = [start: number, end: number];

const REFEREE = "(?:gm|dm|ref|referee|judge)";
const ONLY = "(?:['’]s)?(?:[ -](?:only|notes?|eyes only|secrets?))?";
const LABEL = new RegExp(String.raw`(?<![a-z\d])(?:${REFEREE}${ONLY}|secret)[*_]{0,2} ?:[*_]{0,2}`, "gi");
/** The bullet, bracket or emphasis that opens a label, and goes with it. */
const BEFORE_LABEL = /(?:(?<=^|\n)[ >]{0,8}(?:[-*+] |\d{1,3}\. )?)?[([*_]{0,3}$/;
const SECRET_HEADING = new RegExp(
  String.raw`^[\s*_]*(?:for (?:the )?)?(?:${REFEREE}${ONLY}|secrets?)[\s*_#:]*$|\b${REFEREE}[ -]only\b`,
  "i",
);

/**
 * Marks nest, so a forgotten closing mark can never pair up with a later one and expose what follows it.
 * With no closing mark the secret runs to the end, and with no opening mark, back to the last secret.
 */
function marked(text: string, marks: RegExp, strayCloses: boolean): Range[] {
  const ranges: Range[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, 1: opening, index } of text.matchAll(marks)) {
    if (opening) {
      if (depth++ === 0) start = index;
    } else if (depth === 1 || (depth === 0 && strayCloses)) {
      ranges.push([start, index + mark.length]);
      [depth, start] = [0, index + mark.length];
    } else depth = Math.max(0, depth - 1);
  }
  return depth > 0 ? [...ranges, [start, text.length]] : ranges;
}

/** From "GM:" to the end of its paragraph, or of the next where nothing else is in its own. */
function labelled(text: string): Range[] {
  const ranges: Range[] = [];
  const paragraph = /\s*\S?.*?(?=\n[^\S\n]*\n|$)/sy;
  for (const { 0: label, index } of text.matchAll(LABEL)) {
    paragraph.lastIndex = index + label.length;
    const last = ranges.at(-1);
    // Inside a secret already, only a label at its very end can carry it further.
    if (last && paragraph.lastIndex + 2 < last[1]) continue;
    paragraph.test(text);
    const opening = BEFORE_LABEL.exec(text.slice(Math.max(0, index - 20), index))?.[0] ?? "";
    ranges.push([index - opening.length, paragraph.lastIndex]);
  }
  return ranges;
}

/** From a heading such as "## Referee only" to the next of the same or a higher rank. */
function sections(text: string): Range[] {
  const ranges: Range[] = [];
  let rank = 0;
  let fenced = false;
  for (const { 1: hashes, 2: words = "", index } of text.matchAll(/^ {0,3}(?:```|~~~|(#{1,6})(?!#)(.*))/gm)) {
    const open = ranges.at(-1);
    if (!hashes) fenced = !fenced;
    else {
      if (open && !fenced && hashes.length <= rank && words.startsWith(" ")) [open[1], rank] = [index, 0];
      if (rank === 0 && SECRET_HEADING.test(words.slice(0, 200))) {
        ranges.push([index, text.length]);
        rank = hashes.length;
      }
    }
  }
  return ranges;
}

/** Cuts a note into passages. It looks at the raw text, so no Markdown around a mark can switch it off. */
export function passagesOf(text: string): Passage[] {
  const ranges = [
    ...marked(text, /(\{\{)|\}\}/g, true),
    ...marked(text, /(<!--)|-->/g, false),
    ...labelled(text),
    ...sections(text),
  ].sort((a, b) => a[0] - b[0]);
  const passages: Passage[] = [];
  let done = 0;
  for (const [start, end] of ranges) {
    const last = passages.at(-1);
    if (last && start <= done) last.text += text.slice(done, end);
    else
      passages.push(
        { text: text.slice(done, start), secret: false },
        { text: text.slice(start, end), secret: true },
      );
    done = Math.max(done, end);
  }
  return [...passages, { text: text.slice(done), secret: false }].filter((passage) => passage.text !== "");
}

/** What players may read, with the holes closed up. */
export function withoutSecrets(text: string): string {
  const open = passagesOf(text).filter(({ secret }) => !secret);
  return open
    .map((passage, index) =>
      open[index - 1]?.text.endsWith(" ") ? passage.text.replace(/^ /, "") : passage.text,
    )
    .join("")
    .replace(/(?:\r?\n){3,}/g, "\n\n")
    .trim();
}

/** Wraps a selection in the marks, and gives the place for the caret. */
export function markSecret(text: string, start: number, end: number): { text: string; caret: number } {
  return {
    text: `${text.slice(0, start)}{{${text.slice(start, end)}}}${text.slice(end)}`,
    caret: start === end ? start + 2 : end + 4,
  };
}
