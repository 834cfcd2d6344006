import { fold } from "#core/text/fold.ts";

/** Words as they are compared: no case, accents or punctuation, and one spelling of armour. */
export function wordsOf(text: string): string[] {
  return (
    fold(text)
      .replaceAll("armor", "armour")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** One spelling for "Pole arm", "pole-arm" and "polearm". */
export function runTogether(text: string): string {
  return wordsOf(text).join("");
}

/** One spelling for a word and its plural: "axe" and "axes" are both "ax". */
export function stem(word: string): string {
  return word.length < 3 ? word : word.replace(/(ie|y|e)s?$|([^s])s$/, "$2");
}

/** One spelling for a verb's forms as well: "saves", "saving" and "saved" are all "sav". */
export function root(word: string): string {
  const bare = word.replace(/(?<=.{3})(?:ing|(?<!e)ed)s?$/, "");
  return bare === word ? stem(word) : bare.replace(/([^ls])\1$/, "$1").replace(/[eiy]$/, "");
}

/** Whether one letter added, dropped, changed or swapped with the next makes the two alike. */
export function withinOneTypo(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  let endA = a.length;
  let endB = b.length;
  while (endA > start && endB > start && a[endA - 1] === b[endB - 1]) {
    endA--;
    endB--;
  }
  if (endA - start <= 1 && endB - start <= 1) return true;
  return endA === endB && endA - start === 2 && a[start] === b[start + 1] && a[start + 1] === b[start];
}
