import { type Rulebook, shownAc } from "#features/rules/rulebook/model/rulebook.ts";
import { armourTypeForAc } from "#features/rules/weapons/model/armour.ts";
import type { Entry } from "./entries.ts";
import { wordsOf } from "./spelling.ts";

const MOST_WORDS = 16;
/** So that "how much damage does my magic flail do against plate?" is "flail plate". */
const FILLER =
  `a ac against an and best can cost damage dmg do does far for get hit how i in is magic much my of on price
  range the throw to v versus vs weapon weigh weight what with`.split(/\s+/);
/** Facts that a card holds and a row leaves out, with the words that ask for them. */
const ASKED_BY: Record<string, RegExp> = {
  Cost: /cost|price|much is/,
  Weight: /weigh/,
  Range: /range|far|throw/,
};

/** Whether a word may be a filler that is still being typed. */
export function startsFiller(typed: string): boolean {
  return FILLER.some((word) => word.startsWith(typed));
}

/** A question's words, with the name of an armour in place of an AC. No descending AC is above 10. */
export function wordsAsked(question: string, book: Rulebook): string[] {
  return wordsOf(
    question.replace(/\bac ?([-−]?)(\d+)/i, (_, minus, ac) =>
      armourTypeForAc(minus ? 0 : shownAc({ ...book, ascending: book.ascending || ac > 10 }, Number(ac))),
    ),
  );
}

/** The words of a question that name something. */
export function keywordsOf(words: readonly string[]): string[] {
  const telling = words.filter((word) => !FILLER.includes(word));
  return (telling.length > 0 ? telling : words).slice(0, MOST_WORDS);
}

/** The entry, with any fact that the question asks for in its answer. */
export function withAskedFact(entry: Entry, question: string): Entry {
  const asked = entry.facts?.find(([name, value]) => value && ASKED_BY[name]?.test(question));
  return asked ? { ...entry, answer: `${asked.join(": ")}. ${entry.answer}` } : entry;
}
