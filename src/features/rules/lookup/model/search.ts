import type { Rulebook } from "#features/rules/rulebook/model/rulebook.ts";
import type { Target } from "#features/rules/weapons/model/armour.ts";
import type { Entry } from "./entries.ts";
import { bestNameScore, type Phrase, SCORES, startsOrNearly, toPhrase } from "./nameScore.ts";
import { keywordsOf, startsFiller, withAskedFact, wordsAsked } from "./question.ts";
import { stem, wordsOf } from "./spelling.ts";

/** An entry and, where the query named an armour as well, what it is used against. */
export interface Match {
  entry: Entry;
  against?: Target;
  score: number;
}

export const MAX_QUERY_LENGTH = 200;
/** As in "maceplate". */
const ARMOUR_JOINED_ON = /(leather|chain|plate)$/;
/** A weapon that the ruleset lacks, or a row of a system not in use, is found after its rivals. */
const UNUSED_WEIGHT = 0.65;

/** Indexes the entries once, and gives the function that searches them, best match first. */
export function createSearch(entries: readonly Entry[], book: Rulebook): (query: string) => Match[] {
  const named = entries.map((entry) => ({ entry, names: entry.names.map(toPhrase) }));
  const attackers = named.filter(({ entry }) => entry.attacker);
  const namedTargets = book.system.targets.map((target) => ({ target, names: target.names.map(toPhrase) }));
  const entriesByWord = new Map<string, Entry[]>();
  for (const entry of entries) {
    const text = [...entry.names, entry.answer, entry.text, entry.kind].join(" ");
    for (const word of new Set(wordsOf(text).map(stem))) {
      const holders = entriesByWord.get(word);
      if (holders) holders.push(entry);
      else entriesByWord.set(word, [entry]);
    }
  }

  /** How well each entry's text holds one typed word. */
  function mentioning(typed: string): Map<Entry, number> {
    const found = new Map<Entry, number>();
    entriesByWord.forEach((holders, word) => {
      if (!startsOrNearly(word, typed)) return;
      const score = word.startsWith(typed) ? SCORES.inText : SCORES.roughlyInText;
      for (const entry of holders) if (found.get(entry) !== SCORES.inText) found.set(entry, score);
    });
    return found;
  }

  function singles(query: Phrase, keywords: Phrase): Match[] {
    const mentions = keywords.stems.map(mentioning);
    return named.map(({ entry, names }) => {
      const byName = Math.max(
        bestNameScore(query, names),
        keywords.whole === query.whole ? 0 : bestNameScore(keywords, names) - 2,
      );
      const inText = mentions.reduce<number>(
        (least, found) => Math.min(least, found.get(entry) ?? 0),
        SCORES.inText,
      );
      return { entry, score: Math.max(byName, inText) };
    });
  }

  /** Tries each cut of the words into an attacker and an armour, in either order. */
  function pairs(keywords: readonly string[]): Match[] {
    // A shield leaves an armour's type as it is.
    const words = wordsOf(keywords.join(" ").replace(ARMOUR_JOINED_ON, " $1")).filter(
      (word) => word !== "shield",
    );
    const best = new Map<Entry, Match>();
    const attempt = (attackerWords: readonly string[], targetWords: readonly string[]): void => {
      const [attacker, armour] = [toPhrase(attackerWords.join(" ")), toPhrase(targetWords.join(" "))];
      const [aim] = ranked(
        namedTargets.map(({ target, names }) => ({ target, score: bestNameScore(armour, names) })),
      );
      if (!aim) return;
      for (const { entry, names } of attackers) {
        const score = (bestNameScore(attacker, names) * aim.score) / SCORES.same;
        if (score > (best.get(entry)?.score ?? 0)) best.set(entry, { entry, against: aim.target, score });
      }
    };
    for (let cut = 1; cut < words.length; cut++) {
      attempt(words.slice(0, cut), words.slice(cut));
      attempt(words.slice(cut), words.slice(0, cut));
    }
    return [...best.values()];
  }

  function matching(words: readonly string[], keywords: readonly string[]): Match[] {
    const alone = singles(toPhrase(words.join(" ")), toPhrase(keywords.join(" ")));
    // "Plate mail" is an armour, not a mistyped maul against plate.
    const isName = alone.some(({ entry, score }) => entry.kind !== "ruling" && score > SCORES.start);
    const matches = isName ? alone : [...alone, ...pairs(keywords)];
    for (const match of matches) if (match.entry.unused) match.score *= UNUSED_WEIGHT;
    return ranked(matches);
  }

  /** No entry holds all of "mace vs werewolf", so the rarest word decides. An unknown word finds nothing. */
  function nearest(keywords: readonly string[]): Match[] {
    if (startsFiller(keywords.at(-1) ?? "")) return matching(keywords, keywords.slice(0, -1));
    const counted = keywords.map((word) => ({
      word,
      entries: [...mentioning(stem(word)).values()].filter((score) => score === SCORES.inText).length,
    }));
    const { word, entries } = counted.reduce((rarest, next) =>
      rarest.entries < next.entries ? rarest : next,
    );
    return entries > 0 ? matching([word], [word]) : [];
  }

  return (query) => {
    const words = wordsAsked(query.slice(0, MAX_QUERY_LENGTH), book);
    if (words.length === 0) return [];
    const keywords = keywordsOf(words);
    const found = matching(words, keywords);
    return (found.length === 0 && keywords.length > 1 ? nearest(keywords) : found).map((match) => ({
      ...match,
      entry: withAskedFact(match.entry, query.toLowerCase()),
    }));
  };
}

function ranked<T extends { score: number }>(scored: readonly T[]): T[] {
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
}
