import { fold } from "#core/text/fold.ts";
import type { Note } from "./note.ts";

const folded = new WeakMap<Note, string>();

/** A note as searches see it. It is worked out once, since a stored note keeps its identity until it changes. */
export function searchable(note: Note): string {
  const text = folded.get(note) ?? simplify(`${note.title}\n${note.day}\n${note.text}`);
  folded.set(note, text);
  return text;
}

/** Phones type curly apostrophes, and keyboards straight ones. */
function simplify(text: string): string {
  // Folding is slow, and most of a note needs only its case changed.
  return text
    .replace(/[\u0080-\uffff]+/g, (run) => (run === "’" ? "'" : fold(run).replaceAll("’", "'")))
    .toLowerCase();
}

/** The words of a query. Words in quotation marks stay together. */
export function termsOf(query: string): string[] {
  return [...simplify(query).matchAll(/["“]([^"”]+)|[^\s"“”]+/g)].map(([word, phrase]) => phrase ?? word);
}

/** Newest day first, and within a day the reverse of the order given. */
export function newestFirst<T extends Note>(notes: readonly T[]): T[] {
  return [...notes].reverse().sort((a, b) => (a.day > b.day ? -1 : Number(a.day < b.day)));
}

export function searchNotes<T extends Note>(notes: readonly T[], terms: readonly string[]): T[] {
  return notes.filter((note) => terms.every((term) => searchable(note).includes(term)));
}

const LEAD_IN = 30;
const EXCERPT_LENGTH = 100;

/** The words around the first term that the text holds, or else its opening. */
export function excerptOf(
  note: Note,
  terms: readonly string[],
): [before: string, match: string, after: string] {
  const { text } = note;
  const textStart = simplify(`${note.title}\n${note.day}\n`).length;
  const term = terms.find((word) => searchable(note).includes(word, textStart)) ?? "";
  const foldedAt = term ? searchable(note).indexOf(term, textStart) - textStart : 0;
  const start = unfoldedPlace(text, 0, foldedAt);
  const end = unfoldedPlace(text, start, term.length);
  const opening = (words: string): string => withoutMarks(`\n${words}`).replace(" · ", "");
  const after = text.slice(end, start + EXCERPT_LENGTH).trimEnd();
  return [
    (start > LEAD_IN ? "…" : "") + opening(text.slice(Math.max(0, start - LEAD_IN), start)),
    text.slice(start, end),
    (term ? withoutMarks : opening)(after) + (text.length > start + EXCERPT_LENGTH ? "…" : ""),
  ];
}

/** A short stretch of Markdown as plain words, with a dot for each line break. It may start or end inside a mark. */
function withoutMarks(text: string): string {
  return text
    .replace(/\n(?:\s|(?:[-+*>#|:=]+|\[[ x]\])(?=\s|$))*/g, "\n")
    .replace(/\]\(\S*?(?:\)|$)|!?\[(?=.*\]\()|[`|]|~~|(?<!\d)\*|\*(?!\d)|\b_+|_+\b/g, "")
    .replace(/\s+/g, (gap) => (gap.includes("\n") ? " · " : " "));
}

/** Where a length of folded text ends in the original. They differ where "…" became "..." or an accent went. */
function unfoldedPlace(text: string, from: number, length: number): number {
  let place = from;
  for (let left = length; left > 0 && place < text.length; ) {
    const step = Math.ceil(left / 4);
    left -= fold(text.slice(place, place + step)).length;
    place += step;
  }
  return place;
}
