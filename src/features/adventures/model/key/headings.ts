import type { Steps } from "../steps.ts";
import type { Line } from "./lines.ts";
import { type Numbered, readNumbered, Strength, settleHyphens } from "./numbered.ts";
import { fillsItsDice, type Run, runsOf, spacing } from "./runs.ts";

export interface Headings {
  rooms: Numbered[];
  lists: Run[];
}

const CHAPTERS = /^(?:introduction|background|overview|synopsis|summary|credits|contents|preface)\b/i;

function share(run: Run, test: (item: Numbered) => unknown): number {
  return run.items.filter(test).length / run.items.length;
}

/** Rooms stand out, have titles, and have text between them. Lists mostly lack all three. */
function likenessToRooms(run: Run): number {
  const strength = run.items.reduce((sum, item) => sum + item.strength, 0) / run.items.length;
  return strength + share(run, (item) => item.title) / 2 + Math.min(spacing(run) - 1, 2) / 2;
}

function startsCounting({ first, dice }: Run): boolean {
  return first.suffix === "" && (first.low <= 1 || first.low === dice?.count);
}

function isPlainlyList(run: Run): boolean {
  if (run.first.strength === Strength.declared || /^[A-Z]/.test(run.first.prefix) || !startsCounting(run))
    return false;
  const rangesOnly = spacing(run) === 1 && share(run, (item) => item.high > item.low) >= 0.5;
  return run.nested || run.announced || rangesOnly || (fillsItsDice(run) && spacing(run) < 3);
}

/** Tells the headings of rooms from numbered lists, page numbers, and sentences that break before a number. */
export function* findHeadings(lines: readonly Line[], levelLines: readonly number[]): Steps<Headings> {
  const numbered: Numbered[] = [];
  for (const line of lines) {
    const item = readNumbered(line, lines[line.index - 1]);
    if (item) numbered.push(item);
    if (line.index % 100 === 0) yield;
  }
  settleHyphens(numbered);
  const all = runsOf(numbered, lines, levelLines);
  yield;
  const isChapters = (run: Run): boolean =>
    run.items.length < 15 && CHAPTERS.test(run.first.title) && all.length > 1;
  const isBare = (run: Run): boolean => share(run, (item) => item.strength > Strength.bare) < 0.5;
  const isProse = (run: Run): boolean =>
    isBare(run) &&
    (run.items.length < 3 || share(run, (item) => /^\p{Ll}/u.test(item.line.text.slice(item.titleAt))) > 0.3);

  let candidates = all.filter((run) => !isPlainlyList(run) && !isChapters(run) && !isProse(run));
  // Letters name rooms only where numbers do not. Otherwise they are parts of a room, or groups of rooms.
  if (candidates.some((run) => run.first.prefix !== "letter" && run.items.length > 1))
    candidates = candidates.filter((run) => run.first.prefix !== "letter");
  // With nothing else to be the rooms, a long-winded run was not announced after all.
  if (candidates.every((run) => !startsCounting(run)))
    candidates.push(
      ...all.filter(
        (run) =>
          isPlainlyList(run) && !run.nested && !isBare(run) && spacing(run) >= 2 && likenessToRooms(run) >= 2,
      ),
    );

  const best = candidates.reduce(
    (most, run) =>
      run.items.length > 1 || run.first.strength === Strength.declared
        ? Math.max(most, likenessToRooms(run))
        : most,
    0,
  );
  const main = candidates.reduce<Run | undefined>(
    (longest, run) => (run.items.length > (longest?.items.length ?? 0) && !isBare(run) ? run : longest),
    undefined,
  );
  const isSure = (run: Run): boolean =>
    run.first.strength === Strength.declared ||
    likenessToRooms(run) > best - 0.75 ||
    (!isBare(run) &&
      (run.opensLevel || /\d-$/.test(run.first.prefix) || (run === main && spacing(run) >= 3))) ||
    (run.first.strength === Strength.emphasised && (!startsCounting(run) || run.first.prefix !== ""));
  const sure = new Set(candidates.filter(isSure));
  const strays = candidates.filter((run) => !sure.has(run) && !startsCounting(run) && !isBare(run));

  const certain = new Set([...sure].flatMap((run) => run.items));
  const possible = [...certain, ...strays.flatMap((run) => run.items)].sort(
    (a, b) => a.line.index - b.line.index,
  );
  // A heading in another style still counts where it falls between its neighbours' numbers.
  const fits = (item: Numbered, at: number): boolean =>
    item.low > (possible[at - 1]?.high ?? 0) && item.low < (possible[at + 1]?.low ?? item.low + 1);
  return {
    rooms: possible.filter((item, at) => certain.has(item) || fits(item, at)),
    lists: all.filter(
      (run) =>
        !sure.has(run) &&
        startsCounting(run) &&
        run.items.length > 1 &&
        run.first.prefix === "" &&
        run.first.line.depth === 0 &&
        (!isBare(run) || spacing(run) < 3),
    ),
  };
}
