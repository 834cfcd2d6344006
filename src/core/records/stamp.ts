/**
 * When a change was made and by whom: ten base-36 digits of time, then the writer's random id.
 * Stamps sort as plain strings. They order changes and are never shown as dates.
 */
export type Stamp = string;

const TIME_DIGITS = 10;

export function makeStamp(time: number, writer: string): Stamp {
  return time.toString(36).padStart(TIME_DIGITS, "0") + writer;
}

export function timeOf(stamp: Stamp): number {
  return Number.parseInt(stamp.slice(0, TIME_DIGITS), 36);
}

export function writerOf(stamp: Stamp): string {
  return stamp.slice(TIME_DIGITS);
}

export function earlierStamp(a: Stamp, b: Stamp): Stamp {
  return [a, b].sort()[0] ?? a;
}

/** The first digit stays below "z", which leaves a clock room to count on from any stamp it meets. */
export function isStamp(value: unknown): value is Stamp {
  return typeof value === "string" && /^[0-9a-y][0-9a-z]{10,40}$/.test(value);
}

export interface Clock {
  next(): Stamp;
  /** Every later stamp will sort after this one, whatever the wall clock says. */
  observe(stamp: Stamp): void;
}

export function createClock(writer: string, wallTime: () => number): Clock {
  let highest = makeStamp(0, writer);
  return {
    next() {
      highest = makeStamp(Math.max(wallTime(), timeOf(highest) + 1), writer);
      return highest;
    },
    observe(stamp) {
      if (stamp > highest) highest = stamp;
    },
  };
}
