import { withoutMarks } from "#formats/secrets/marks.ts";
import { closedUp, passagesOf } from "#formats/secrets/secrets.ts";
import { fingerprintOf, keyOfText, resemblanceTo } from "./fingerprint.ts";
import type { Note } from "./note.ts";

/** A paragraph of a note, or the part of one before, inside or after a secret. */
export interface Paragraph {
  key: string;
  /** With the white space that follows it. */
  text: string;
  looksSecret: boolean;
  isShared: boolean;
}

const SWITCH = "recap:";

/**
 * A note's paragraphs, each as its switch stands. A leak cannot be taken back, so one that was switched off stays
 * off when it is edited, while a secret that was switched on must be switched on again.
 */
export function paragraphsOf(note: Note): Paragraph[] {
  const parts = passagesOf(note.text).flatMap(({ text, secret }) =>
    text
      .split(/(?<=\n[^\S\n]{0,80}\n)(?=[^\S\n]{0,80}\S)/)
      .map((part) => ({ key: keyOfText(part), text: part, looksSecret: secret })),
  );
  const keys = new Set(parts.map(({ key }) => SWITCH + key));
  const edited = Object.entries(note).flatMap(([name, choice]) =>
    name.startsWith(SWITCH) && typeof choice === "string" && !keys.has(name) ? [choice] : [],
  );
  return parts.map((part) => {
    const choice = note[`${SWITCH}${part.key}`];
    const wasOff = (): boolean => edited.length > 0 && edited.some(resemblanceTo(part.text));
    return { ...part, isShared: choice === undefined ? !part.looksSecret && !wasOff() : choice === true };
  });
}

/** The change to a note that sets a paragraph's switch. */
export function switched({ key, text }: Paragraph, isShared: boolean): Partial<Note> {
  const patch: Partial<Note> = {};
  patch[`${SWITCH}${key}`] = isShared || fingerprintOf(text);
  return patch;
}

export function sharedText(paragraphs: readonly Paragraph[]): string {
  return closedUp(
    paragraphs.flatMap(({ text, looksSecret, isShared }) => {
      if (isShared) return [looksSecret ? withoutMarks(text) : text];
      // The break after a paragraph that was switched off still parts its neighbours.
      return looksSecret || !/\n\s*$/.test(text.slice(-200)) ? [] : ["\n\n"];
    }),
  );
}
