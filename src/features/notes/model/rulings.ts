import type { Ruling } from "#features/rules/model.ts";

const LABEL = /^[ >*_+-]{0,8}(?:ruling|house rule)[*_]{0,2}:[*_ ]{0,4}/i;
const MOST_LISTED = 30;
const TITLE_LENGTH = 60;

/** A passage as a house rule, titled by its first clause. */
export function rulingFrom(passage: string): Ruling {
  const text = passage.trim().replace(LABEL, "").trim();
  const clause = text.slice(0, TITLE_LENGTH + 1).split(/[.:;](?:\s|$)|\n/)[0] ?? "";
  return { title: clause.length > TITLE_LENGTH ? `${clause.replace(/\s\S*$/, "")}…` : clause, text };
}

/** The lines that start with "Ruling:" or "House rule:". */
export function rulingsIn(text: string): Ruling[] {
  const lines = text.match(new RegExp(`${LABEL.source}.*`, "gim")) ?? [];
  return lines
    .slice(0, MOST_LISTED)
    .map(rulingFrom)
    .filter((ruling) => ruling.text !== "");
}

/** The selected text, or with none selected, the last line with words in it up to the caret's. */
export function passageAt(text: string, start: number, end: number): string {
  if (start < end) return text.slice(start, end);
  const upToCaret = text.slice(0, `${text}\n`.indexOf("\n", end)).trimEnd();
  return upToCaret.slice(upToCaret.lastIndexOf("\n") + 1);
}
