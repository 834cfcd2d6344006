import type { Steps } from "#core/tasks/steps.ts";
import { type Announcement, announcementAbove } from "./announcement.ts";
import { endsSentence, isCapitals, type Line } from "./lines.ts";
import { type Numbered, Strength } from "./numbered.ts";

/** Numbered lines of one style that count upwards together: the rooms of a level, or one list. */
export interface Run extends Announcement {
  items: Numbered[];
  first: Numbered;
  last: Numbered;
  /** It lies between two items of another run. */
  nested: boolean;
  /** A level's heading stands above it. */
  opensLevel: boolean;
}

/** Lists lie in rooms, and seldom deeper. Forgetting other runs keeps the work for a line constant. */
const MOST_OPEN = 8;
/** A bare number may be a page's, so it joins a run only across a small gap. */
const BARE_GAP = 3;
const LOOK_AHEAD = 12;

export function fillsItsDice({ dice, last, items }: Run): boolean {
  return dice !== undefined && items.length > 1 && last.high === dice.count * dice.sides;
}

/** Lines taken by an item, on average. */
export function spacing({ first, last, items }: Run): number {
  return items.length > 1 ? (last.line.index - first.line.index) / (items.length - 1) : 1;
}

function expects({ last }: Run, item: Numbered): boolean {
  return item.low === last.high + 1 || (item.low === last.low && item.suffix > last.suffix);
}

/** Room 3 holds a list of three, and a "4." follows. Is that the next room? */
function returnsToOuter(inner: Run, outer: Run, item: Numbered, next?: Numbered): boolean {
  if (outer.announced || fillsItsDice(outer) || next?.low === item.low) return false;
  if (fillsItsDice(inner)) return true;
  const afterGap = item.line.index > inner.last.line.index + 1;
  if (inner.announced && inner.dice && item.high <= inner.dice.count * inner.dice.sides && !afterGap)
    return false;
  const look = ({ title, line }: Numbered): string => `${isCapitals(title)} ${endsSentence(line)}`;
  const isAlike = (other: Numbered): boolean => look(other) === look(item);
  if (isAlike(outer.last) && !inner.items.slice(-4).some(isAlike)) return true;
  if (spacing(inner) > 1) return inner.announced && !inner.dice && !isAlike(inner.last);
  return afterGap || (next?.low === item.low + 1 && next.line.index > item.line.index + 1);
}

/** The open run that was waiting for this very number. */
function awaiting(alike: readonly Run[], item: Numbered, next?: Numbered): Run | undefined {
  const top = alike.at(-1);
  // Markdown lets every item of a list be numbered 1.
  if (item.low === 1 && top?.last.low === 1 && top.last.line.index === item.line.index - 1 && top.announced)
    return top;
  const [inner, outer] = alike.filter((run) => expects(run, item)).reverse();
  return inner && outer && returnsToOuter(inner, outer, item, next) ? outer : inner;
}

/** After a gap or a repeat, the count goes on from the run that came nearest. */
function nearest(alike: readonly Run[], item: Numbered): Run | undefined {
  const distance = ({ last }: Run): number => (item.low < last.low ? 1000 : item.low - last.low);
  // Hexes are numbered by column and row, as 0103 and 0201.
  const isHex = ({ first }: Run): boolean => /^0\d{3} \d{4}$/.test(`${first.label} ${item.label}`);
  return alike
    .filter(
      (run) => !run.announced && (item.strength > Strength.bare || distance(run) <= BARE_GAP || isHex(run)),
    )
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** When a run goes on, those that began since its last item were lists inside that item. */
function closeNested(open: readonly Run[], run: Run, item: Numbered): Run[] {
  if (item.strength > Strength.bare && item.prefix !== "letter" && !run.announced) {
    for (const held of open.slice(open.indexOf(run) + 1)) {
      const { first, items } = held;
      const isRepeatedRoom =
        items.length === 1 && first.style === item.style && first.title !== "" && !first.doubtful;
      held.nested ||= !isRepeatedRoom && (first.strength <= item.strength || spacing(held) === 1);
    }
  }
  return open.filter((other) => !other.nested);
}

function withoutShortest(open: readonly Run[]): Run[] {
  const shortest = open.reduce((least, run) => (run.items.length < least.items.length ? run : least));
  return open.filter((run) => run !== shortest);
}

/** Sorts numbered lines into runs. `levelLines` are the places of level headings, in order. */
export function* runsOf(
  all: readonly Numbered[],
  lines: readonly Line[],
  levelLines: readonly number[],
): Steps<Run[]> {
  const runs: Run[] = [];
  let open: Run[] = [];
  let levelsPassed = 0;
  let opensLevel = false;
  let floor = 0;
  for (const [at, item] of all.entries()) {
    if (at % 50 === 0) yield;
    for (; (levelLines[levelsPassed] ?? Infinity) < item.line.index; levelsPassed++) {
      opensLevel = true;
      floor = (levelLines[levelsPassed] ?? 0) + 1;
      open = open.filter((run) => !run.announced && item.low > 1);
    }
    const coming = all.slice(at + 1, at + LOOK_AHEAD).filter(({ style }) => style === item.style);
    const [next] = coming;
    const alike = open.filter(({ last }) => last.style === item.style && last.prefix === item.prefix);
    const isAwaitedTwice = alike.filter((run) => expects(run, item)).length > 1;
    const isWeak = item.doubtful || item.strength === Strength.bare;
    if (isWeak && next?.label === item.label && !isAwaitedTwice) continue;

    let run = awaiting(alike, item, next);
    if (!run) {
      const announcement = announcementAbove(item, lines, Math.max(floor, all[at - 1]?.line.index ?? 0));
      const isFollowed = next?.low === item.high + 1;
      const starts = item.low <= 1 || (announcement.dice?.count === item.low && isFollowed);
      const interrupts = coming
        .slice(0, 3)
        .some((later) => alike.some((other) => !other.announced && expects(other, later)));
      if (!starts && isWeak && (interrupts || (item.doubtful && !isFollowed))) continue;
      run = starts ? undefined : nearest(alike, item);
      if (!run) {
        run = { ...announcement, items: [], first: item, last: item, nested: false, opensLevel };
        run.announced &&= starts;
        runs.push(run);
        open = [...(open.length < MOST_OPEN ? open : withoutShortest(open)), run];
      }
    }
    open = closeNested(open, run, item);
    opensLevel &&= run.announced || item.strength === Strength.bare;
    run.items.push(item);
    run.last = item;
    // The dice in a list's last entry, "4. 1d3 stirges", announce nothing about what follows.
    if (run.announced) floor = item.line.index + 1;
  }
  return runs;
}
