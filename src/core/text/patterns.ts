/**
 * For a character class: the letters of the living scripts, with their marks and ligatures. `\p{L}` has hundreds of ranges, which
 * makes a long pattern slow to build and to compile.
 */
export const LETTERS = String.raw`A-Za-zÀ-ÖØ-öø-\u1FFF\u3041-\uD7FF\uF900-\uFDFB`;

/** Every match of a pattern that cannot match nothing. `matchAll` copies its pattern, which is slow for a long one. */
export function matchesOf(global: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  global.lastIndex = 0;
  for (let match = global.exec(text); match; match = global.exec(text)) matches.push(match);
  return matches;
}
