import { stem, withinOneTypo, wordsOf } from "./spelling.ts";

/** A name or a query, spelled out once in each of the ways that are compared. */
export interface Phrase {
  whole: string;
  stemmed: string;
  stems: readonly string[];
  /** The stems that are no known word, and so may be typos. */
  strange: readonly string[];
  /** A name that may end in another word, as "crossbow" does. "Lycanthrope" is no rope. */
  isCompound?: boolean;
}

export function toPhrase(text: string, isKnown: (word: string) => boolean = () => true): Phrase {
  const words = wordsOf(text);
  const whole = words.join("");
  const strange = words.filter((word) => !isKnown(word)).map(stem);
  return { whole, stemmed: stem(whole), stems: words.map(stem), strange };
}

/** How well a query fits, best first. */
export const SCORES = {
  same: 100,
  plural: 95,
  start: 80,
  words: 70,
  typo: 50,
  inText: 45,
  roughly: 40,
  roughlyInText: 30,
  shortTypo: 25,
} as const;

/** Shorter than this, one typo would turn a word into too many others. */
export const SHORTEST_WITH_TYPO = 4;

function startsOrNearly(word: string, typed: string, strange: readonly string[]): boolean {
  if (word.startsWith(typed)) return true;
  return typed.length >= SHORTEST_WITH_TYPO && strange.includes(typed) && withinOneTypo(word, typed);
}

function nameScore(query: Phrase, name: Phrase): number {
  const { whole, stemmed, stems, strange } = query;
  if (name.whole === whole) return SCORES.same;
  if (name.stemmed === stemmed) return SCORES.plural;
  if (name.whole.startsWith(whole)) return SCORES.start;
  if (stems.every((typed) => name.stems.some((word) => word.startsWith(typed)))) return SCORES.words;
  if (whole.length < SHORTEST_WITH_TYPO - 1) return 0;
  if (name.isCompound && name.stemmed.endsWith(stemmed)) return SCORES.words;
  // A known word is no typo, unless the words beside it spell the rest of the name: "morning str".
  if (strange.length === 0) return stems.length > 1 && withinOneTypo(name.whole, whole) ? SCORES.typo : 0;
  if (withinOneTypo(name.whole, whole))
    return whole.length < SHORTEST_WITH_TYPO ? SCORES.shortTypo : SCORES.typo;
  if (whole.length < SHORTEST_WITH_TYPO) return 0;
  if (withinOneTypo(name.stemmed, stemmed)) return SCORES.typo - 2;
  const roughly =
    name.whole.includes(whole) ||
    (whole.length > SHORTEST_WITH_TYPO && withinOneTypo(name.whole.slice(0, whole.length), whole)) ||
    stems.every((typed) => name.stems.some((word) => startsOrNearly(word, typed, strange)));
  return roughly ? SCORES.roughly : 0;
}

/** The best fit to any of a thing's names, or 0. Its own name, the first, counts a little more. */
export function bestNameScore(query: Phrase, names: readonly Phrase[]): number {
  return names.reduce((best, name, at) => Math.max(best, nameScore(query, name) - Math.sign(at)), 0);
}
