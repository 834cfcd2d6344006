import type { TextConflict } from "#core/records/texts/conflict.ts";
import { formatDay } from "#core/text/format.ts";
import type { SessionReport } from "#features/party/model.ts";
import type { Note } from "./note.ts";
import { passagesOf, withoutSecrets } from "./secrets.ts";

export type RecapStyle = "chat" | "blog";

/** Format 1 showed rival versions with this between them, and typing on saved it into the text. */
const FORMAT_1_DIVIDER = "=== Also edited elsewhere; that version follows ===";

export function holdsRivalEdits(text: string): boolean {
  return text.includes(FORMAT_1_DIVIDER);
}

/** One version may mark as secret what the other leaves open. A recap then takes neither. */
export function hasDoubtfulSecrets({
  text,
  conflicts = [],
}: Note & { conflicts?: readonly TextConflict[] }): boolean {
  return (
    holdsRivalEdits(text) || conflicts.some(({ other }) => passagesOf(other).some(({ secret }) => secret))
  );
}

/** Titles and names are not Markdown, so they must not turn into it. */
function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>&]/g, "\\$&").replaceAll("\n", " ");
}

/** Markdown as it reads in a chat that shows none. Every pattern is bounded, so a long note stays quick. */
function plainText(markdown: string): string {
  return markdown
    .replace(/^ {0,3}(?:#{1,6} +|(?:```|~~~).*\n?)/gm, "")
    .replace(/^( {0,12})[-*+] /gm, "$1• ")
    .replace(/!?\[([^[\]\n]{0,200})\]\(([^\s()[\]]{1,500})\)/g, (_, words, to) =>
      to.startsWith("#") ? words : `${words} (${to})`,
    )
    .replace(/(?<![\p{L}\d\\/])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`\n]{1,500})(?<=\S)\1(?![\p{L}\d])/gu, "$2")
    .replace(/\\([*_#[\]`])/g, "$1");
}

/** What the players get: plain text for a chat, or Markdown for a blog. */
export function recapOf(note: Note, evening: SessionReport | undefined, style: RecapStyle): string {
  const blog = style === "blog";
  const words = (text: string): string =>
    blog ? escapeMarkdown(withoutSecrets(text)) : withoutSecrets(text);
  const story = hasDoubtfulSecrets(note) ? "" : withoutSecrets(note.text);
  const title = words(note.title) || (evening?.session ? `Game session ${evening.session.number}` : "Recap");
  const sections: SessionReport["sections"] = evening
    ? [...evening.sections, ["Standings", evening.standings]]
    : [];
  const lists = sections.map(([heading, lines]) => {
    const items = lines
      .map(words)
      .filter(Boolean)
      .map((line) => `\n${blog ? "-" : "•"} ${line}`)
      .join("");
    return items && (blog ? `## ${heading}\n${items}` : heading + items);
  });
  const head = blog ? `# ${title}\n\n${formatDay(note.day)}` : `${title}\n${formatDay(note.day)}`;
  return [head, blog ? story : plainText(story), ...lists].filter(Boolean).join("\n\n");
}

/** Notes as one Markdown file, with their text exactly as typed, secrets included. */
export function notesAsMarkdown(notes: readonly Note[]): string {
  return notes
    .map(({ title, day, text }) => `# ${escapeMarkdown(title.trim()) || "Note"}\n\n${day}\n\n${text}\n`)
    .join("\n---\n\n");
}
