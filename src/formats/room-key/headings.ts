import { sum } from "#core/stats/sum.ts";
import type { Steps } from "#core/tasks/steps.ts";
import type { Line } from "./lines.ts";
import { type Numbered, readNumbered, Strength, settleHyphens } from "./numbered.ts";
import { fillsItsDice, type Run, runsOf, spacing } from "./runs.ts";

export interface Headings {
  rooms: Numbered[];
  lists: Run[];
}

const CHAPTERS = /^(?:introduction|background|overview|synopsis|summary|credits|contents|preface)\b/i;
/** How much less like rooms than the likest a run may be, and still be rooms. */
const LEEWAY = 0.75;

function average({ items }: Run, measure: (item: Numbered) => number | boolean): number {
  return sum(items.map((item) => Number(measure(item)))) / items.length;
}

/** A short sentence that fills its line is no title. */
function isTitled({ title, line, bodyAt }: Numbered): boolean {
  return title !== "" && (bodyAt < line.text.trimEnd().length || !line.plain.endsWith("."));
}

/** Rooms stand out, have titles, and have text between them. Lists mostly lack all three. */
function likenessToRooms(run: Run): number {
  // Lists use bold too, so it counts for nothing on lines that follow each other directly.
  const isTight = run.items.length > 1 && spacing(run) === 1 && run.first.strength === Strength.emphasised;
  const strength = isTight ? Strength.punctuated : average(run, (item) => item.strength);
  return strength + average(run, isTitled) / 2 + Math.min(spacing(run) - 1, 2) / 2;
}

function startsCounting({ first, dice }: Run): boolean {
  return first.suffix === "" && (first.low <= 1 || first.low === dice?.count);
}

function isBare(run: Run): boolean {
  return average(run, (item) => item.strength === Strength.bare) > 0.5;
}

function isPlainlyList(run: Run): boolean {
  const { first, nested, announced } = run;
  if (first.strength === Strength.declared || /^[A-Z\d]/.test(first.prefix) || !startsCounting(run))
    return false;
  const isRanges = spacing(run) === 1 && average(run, (item) => item.high > item.low) >= 0.5;
  return (
    nested || isRanges || (fillsItsDice(run) ? announced || spacing(run) < 3 : announced && spacing(run) < 4)
  );
}

/** Lines such as "3 turns later" and "2 Orcs", which count up only by chance. */
function isProse(run: Run): boolean {
  const startsSmall = ({ line, titleAt }: Numbered): boolean => /\p{Ll}/u.test(line.text[titleAt] ?? "");
  return isBare(run) && (run.items.length < 3 || average(run, startsSmall) > 0.3);
}

function possibleRooms(all: readonly Run[]): Run[] {
  const isChapters = ({ items, first }: Run): boolean =>
    items.length < 15 && CHAPTERS.test(first.title) && all.length > 1;
  const usable = all.filter((run) => !isChapters(run) && !isProse(run));
  const unlisted = usable.filter((run) => !isPlainlyList(run));
  // With nothing else to be the rooms, a run of titles was not announced as a list after all.
  const isRescued = (run: Run): boolean =>
    !run.nested && !(run.announced && fillsItsDice(run)) && !isBare(run) && likenessToRooms(run) > 1.3;
  const possible = unlisted.some(startsCounting)
    ? unlisted
    : usable.filter((run) => !isPlainlyList(run) || isRescued(run));
  // Letters name rooms only where numbers do not. Otherwise they are parts of a room, or groups of rooms.
  const numbered = possible.filter((run) => run.first.prefix !== "letter");
  return numbered.some((run) => run.items.length > 1) ? numbered : possible;
}

function sureRooms(possible: readonly Run[]): Set<Run> {
  const counted = possible.filter(
    ({ items, first }) => items.length > 1 || first.strength === Strength.declared,
  );
  const styles = new Set(counted.map(({ first }) => first.style));
  const best = counted.reduce((most, run) => Math.max(most, likenessToRooms(run)), 0);
  const longest = counted.reduce((most, run) => Math.max(most, isBare(run) ? 0 : run.items.length), 0);
  return new Set(
    possible.filter((run) => {
      const { first, items, opensLevel } = run;
      if (first.strength === Strength.declared || likenessToRooms(run) > best - LEEWAY) return true;
      if (isBare(run)) return false;
      const isUnlikeAList =
        /^[A-Z]|-$/.test(first.prefix) || (first.strength === Strength.emphasised && !startsCounting(run));
      const isRepeat = items.length === 1 && isTitled(first) && !first.doubtful && styles.has(first.style);
      return isRepeat || opensLevel || isUnlikeAList || (items.length === longest && spacing(run) >= 3);
    }),
  );
}

/** Tells the headings of rooms from numbered lists, page numbers, and sentences that break before a number. */
export function* findHeadings(
  lines: readonly Line[],
  levelLines: readonly number[],
  lone = false,
): Steps<Headings> {
  const numbered: Numbered[] = [];
  for (const line of lines) {
    const item = readNumbered(line, lines, lone);
    if (item) numbered.push(item);
    if (line.index % 50 === 0) yield;
  }
  settleHyphens(numbered);
  const all = yield* runsOf(numbered, lines, levelLines);
  const possible = possibleRooms(all);
  const sure = sureRooms(possible);
  yield;

  // Only a key with no other rooms may number them on lines of their own.
  if (sure.size === 0 && !lone) return yield* findHeadings(lines, levelLines, true);
  const certain = new Set([...sure].flatMap((run) => run.items));
  const headings = possible
    .filter((run) => sure.has(run) || (!isBare(run) && (run.items.length === 1 || !startsCounting(run))))
    .flatMap((run) => run.items)
    .sort((a, b) => a.line.index - b.line.index);
  // A heading in another style still counts where it falls between its neighbours' numbers.
  const fits = ({ low }: Numbered, at: number): boolean =>
    low > (headings[at - 1]?.high ?? 0) && low < (headings[at + 1]?.low ?? Infinity);
  const isTable = (run: Run): boolean =>
    startsCounting(run) &&
    run.items.length > 1 &&
    run.first.prefix === "" &&
    run.first.line.depth === 0 &&
    (!isBare(run) || spacing(run) < 3);
  return {
    rooms: headings.filter((item, at) => certain.has(item) || fits(item, at)),
    lists: all.filter((run) => !sure.has(run) && isTable(run)),
  };
}
