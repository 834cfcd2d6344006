import { distinctLines, type KeptStates } from "./distinctLines.ts";
import { commonEnds, diffLines } from "./lineDiff.ts";
import { lineEdits, pairAlike } from "./lineEdits.ts";

type Lines = readonly string[];

/** The `count` merged lines from `line` on were `other` on the side that is not shown. */
export interface Clash {
  line: number;
  count: number;
  other: string[];
}

export interface MergedLines {
  lines: string[];
  clashes: Clash[];
}

function append(lines: string[], more: Lines): void {
  for (const line of more) lines.push(line);
}

function addClash({ lines, clashes }: MergedLines, shown: Lines, other: Lines): void {
  const last = clashes.at(-1);
  if (last && last.line + last.count === lines.length) {
    last.count += shown.length;
    append(last.other, other);
  } else clashes.push({ line: lines.length, count: shown.length, other: [...other] });
  append(lines, shown);
}

/** Two insertions at one place. Each stays whole, since two new rooms may well have a line in common. */
function bothInsertions(earlier: Lines, later: Lines): Lines {
  const [head, tail] = commonEnds(earlier, later);
  if (head + tail === Math.min(earlier.length, later.length))
    return earlier.length > later.length ? earlier : later;
  const startAlike = earlier.slice(0, head).some((line) => line.trim() !== "");
  return [...earlier, ...later.slice(startAlike ? head : 0)];
}

function tally(lines: Lines): (line: string) => number {
  const counts = new Map<string, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  return (line) => counts.get(line) ?? 0;
}

/** Drops the copies beyond `most` of a line, such as one that both sides moved, each to its own place. */
function withoutDoubles({ lines, clashes }: MergedLines, most: (line: string) => number): MergedLines {
  const counts = new Map<string, number>();
  const kept: string[] = [];
  const places = lines.map((line) => {
    const place = kept.length;
    const count = (counts.get(line) ?? 0) + 1;
    counts.set(line, count);
    if (count === 1 || line.trim() === "" || count <= most(line)) kept.push(line);
    return place;
  });
  const placeOf = (line: number): number => places[line] ?? kept.length;
  return {
    lines: kept,
    clashes: clashes.map(({ line, count, other }) => ({
      line: placeOf(line),
      count: placeOf(line + count) - placeOf(line),
      other,
    })),
  };
}

/**
 * Merges line by line, because diff3's own regions make a conflict of neighbouring edits and of two insertions.
 * Where both changed a line, the later shows, unless it deleted the line. A line that both added, each in its own
 * place, stands twice unless `isOneLine` says that they may have it from one source.
 */
export function mergeThreeWays(
  base: Lines,
  earlier: Lines,
  later: Lines,
  isOneLine: (line: string) => boolean,
  keptStates: KeptStates,
): MergedLines {
  const [inBase, inEarlier, inLater] = [tally(base), tally(earlier), tally(later)];
  const first = lineEdits(base, earlier, distinctLines(inBase, inEarlier, keptStates));
  const second = lineEdits(base, later, distinctLines(inBase, inLater, keptStates));
  pairAlike(first, second);
  pairAlike(second, first);
  const merged: MergedLines = { lines: [], clashes: [] };
  for (let at = 0; at <= base.length; at++) {
    append(merged.lines, bothInsertions(first.inserted.get(at) ?? [], second.inserted.get(at) ?? []));
    const [a, b] = [first.changed.get(at), second.changed.get(at)];
    if (a !== undefined && b !== undefined && a !== b) {
      addClash(merged, [b ?? a ?? ""], a === null || b === null ? [] : [a]);
    } else {
      const line = [a, b, base[at]].find((version) => version !== undefined);
      if (typeof line === "string") merged.lines.push(line);
    }
  }
  return withoutDoubles(merged, (line) => {
    const [a, b] = [inEarlier(line), inLater(line)];
    const both = a + b - inBase(line);
    return both > Math.max(a, b) && !isOneLine(line) ? both : Math.max(a, b);
  });
}

/**
 * With no ancestor to go by, lines that only one side has are kept. Where each has its own, they clash if the two
 * were once one text, and otherwise both stay.
 */
export function mergeTwoWays(earlier: Lines, later: Lines, wereOne: boolean): MergedLines {
  const merged: MergedLines = { lines: [], clashes: [] };
  let next = 0;
  for (const { start, end, newStart, newEnd } of diffLines(earlier, later)) {
    append(merged.lines, later.slice(next, newStart));
    const [a, b] = [earlier.slice(start, end), later.slice(newStart, newEnd)];
    if (wereOne && a.length > 0 && b.length > 0) addClash(merged, b, a);
    else append(merged.lines, [...a, ...b]);
    next = newEnd;
  }
  append(merged.lines, later.slice(next));
  const [inEarlier, inLater] = [tally(earlier), tally(later)];
  return withoutDoubles(merged, (line) => Math.max(inEarlier(line), inLater(line)));
}
