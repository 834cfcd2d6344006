import { runTogether, stem, withinOneTypo, wordsOf } from "./spelling.ts";

/** A name or a query, spelled out once in each of the ways that are compared. */
export interface Phrase {
  whole: string;
  stemmed: string;
  stems: readonly string[];
}

export function toPhrase(text: string): Phrase {
  const whole = runTogether(text);
  return { whole, stemmed: stem(whole), stems: wordsOf(text).map(stem) };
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
const SHORTEST_WITH_TYPO = 4;

export function startsOrNearly(word: string, typed: string): boolean {
  return word.startsWith(typed) || (typed.length >= SHORTEST_WITH_TYPO && withinOneTypo(word, typed));
}

function nameScore(query: Phrase, name: Phrase): number {
  const { whole, stemmed, stems } = query;
  if (name.whole === whole) return SCORES.same;
  if (name.stemmed === stemmed) return SCORES.plural;
  if (name.whole.startsWith(whole)) return SCORES.start;
  if (stems.every((typed) => name.stems.some((word) => word.startsWith(typed)))) return SCORES.words;
  if (whole.length < SHORTEST_WITH_TYPO - 1) return 0;
  if (name.stemmed.endsWith(stemmed)) return SCORES.words;
  if (withinOneTypo(name.whole, whole))
    return whole.length < SHORTEST_WITH_TYPO ? SCORES.shortTypo : SCORES.typo;
  if (whole.length < SHORTEST_WITH_TYPO) return 0;
  if (withinOneTypo(name.stemmed, stemmed)) return SCORES.typo - 2;
  const roughly =
    name.whole.includes(whole) ||
    (whole.length > SHORTEST_WITH_TYPO && withinOneTypo(name.whole.slice(0, whole.length), whole)) ||
    stems.every((typed) => name.stems.some((word) => startsOrNearly(word, typed)));
  return roughly ? SCORES.roughly : 0;
}

/** The best fit to any of a thing's names, or 0. Its own name, the first, counts a little more. */
export function bestNameScore(query: Phrase, names: readonly Phrase[]): number {
  return names.reduce((best, name, at) => Math.max(best, nameScore(query, name) - Math.sign(at)), 0);
}
