export type Range = [start: number, end: number];

/** Pairs of marks that hide what is between them. In each pattern, the first group is the opening mark. */
const BRACES = /(\{\{)|\}\}/g;
const NESTING_MARKS = [
  // <!-- a comment -->, also once iOS has made a dash of its hyphens
  /(<!(?:--|[—–]))|(?:--|[—–])>/g,
  // >!Reddit's spoiler!<
  /(>!)|!</g,
  // <details>a fold</details>, [spoiler]a forum's[/spoiler]
  /(<(?:details|spoiler|secret)\b[^<>]{0,80}>)|<\/(?:details|spoiler|secret)>/gi,
  /(\[spoiler(?:=[^\]\n]{0,80})?\])|\[\/spoiler\]/gi,
  // <section class="secret">, as Foundry writes it
  /(<section\b[^<>]{0,80}secret[^<>]{0,80}>)|<\/section>/gi,
];

/**
 * Marks nest, so a forgotten closing mark can never pair up with a later one and expose what follows it.
 * With no closing mark the secret runs to the end, and with no opening mark, back to the last secret.
 */
function nested(text: string, marks: RegExp, strayCloses: boolean): Range[] {
  const ranges: Range[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, 1: opening, index } of text.matchAll(marks)) {
    if (opening) {
      if (depth++ === 0) start = index;
    } else if (depth === 1 || (depth === 0 && strayCloses)) {
      ranges.push([start, index + mark.length]);
      [depth, start] = [0, index + mark.length];
    } else depth = Math.max(0, depth - 1);
  }
  return depth > 0 ? [...ranges, [start, text.length]] : ranges;
}

/** Where both marks are the same, one too few would swap the hidden and the open, so all from the first is hidden. */
function paired(places: readonly number[], textLength: number): Range[] {
  if (places.length % 2 === 1) return [[places[0] ?? 0, textLength]];
  return places.flatMap((start, at): Range[] => (at % 2 === 0 ? [[start, (places[at + 1] ?? 0) + 2]] : []));
}

/** Discord's ||spoiler||. In a table's row, two bars alone are an empty cell. */
function spoilerBars(text: string): number[] {
  return [...text.matchAll(/^.*\|\|.*$/gm)].flatMap(({ 0: line, index }) => {
    const places = [...line.matchAll(/\|\|/g)].map((bars) => index + bars.index);
    const isRow = /^\s*\|(?!\|)/.test(line) || /\S\s*\|\s*$/.test(line.replaceAll("||", ""));
    return isRow && !/\s\|\|[^\s|][^|]{0,500}\|\|\s/.test(line) ? [] : places;
  });
}

/** The properties at the top of an Obsidian note, which its reading view folds away. */
const FRONT_MATTER =
  /^---[ \t]*\r?\n(?:[\w -]{1,40}:.*\r?\n(?:[ \t].*\r?\n|- .*\r?\n){0,100}){1,100}---[ \t]*(?=\r?\n|$)/;

/** What is hidden by marks: ours, HTML's, Discord's, Obsidian's and a forum's. */
export function markedRanges(text: string): Range[] {
  const obsidianComments = [...text.matchAll(/%%/g)].map(({ index }) => index);
  return [
    ...nested(text, BRACES, true),
    ...NESTING_MARKS.flatMap((marks) => nested(text, marks, false)),
    ...paired(spoilerBars(text), text.length),
    ...paired(obsidianComments, text.length),
    [0, FRONT_MATTER.exec(text)?.[0].length ?? 0],
  ];
}

/** A secret's words alone, for when the referee shares it after all. */
export function withoutMarks(secret: string): string {
  return [BRACES, ...NESTING_MARKS, /\|\||%%|<\/?summary>/g].reduce(
    (text, marks) => text.replace(marks, ""),
    secret,
  );
}
