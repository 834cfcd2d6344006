import type { Kind } from "#core/records/kind.ts";
import { isDay } from "#core/text/day.ts";
import { isShape, isWholeBetween, type Shape } from "./shape.ts";

export interface Die extends Shape {
  name: string;
  maker?: string;
  colour?: string;
  edge?: "sharp" | "rounded";
  set?: string;
  note?: string;
  archived?: boolean;
  /** How many identical dice share this tally, where several do. */
  pooled?: number;
  /** The series that the pad adds to. Absent means the newest. */
  openSeries?: string;
}

export const MAX_NAME_LENGTH = 200;
export const MAX_DIE_NOTE_LENGTH = 10_000;

function isTextUpTo(value: unknown, length: number): boolean {
  return typeof value === "string" && value.length <= length;
}

export const dieKind: Kind<Die> = {
  name: "die",
  problem(die) {
    if (!isShape(die)) return "sides: must be 2 to 100 and fit the marking";
    const { name, maker = "", colour = "", set = "", openSeries = "", note = "" } = die;
    const { edge = "sharp", archived = false, pooled = 1 } = die;
    const short = Object.entries({ name, maker, colour, set, openSeries });
    return firstFault({
      ...Object.fromEntries(short.map(([field, text]) => [field, isTextUpTo(text, MAX_NAME_LENGTH)])),
      note: isTextUpTo(note, MAX_DIE_NOTE_LENGTH),
      edge: edge === "sharp" || edge === "rounded",
      archived: typeof archived === "boolean",
      pooled: isWholeBetween(pooled, 1, 1000),
    });
  },
};

/** A face that the user distrusts, named before the first roll of a series. */
export interface NamedFace {
  face: number;
  direction: "often" | "rarely";
}

export interface Series {
  purpose: "test" | "retest" | "night";
  /** The local day on which it began, as YYYY-MM-DD. */
  date: string;
  /** Absent means five rolls a face. */
  plannedLength?: number;
  namedFace?: NamedFace;
}

export const MAX_PLANNED_LENGTH = 1_000_000;

export const seriesKind: Kind<Series> = {
  name: "series",
  parent: "die",
  problem({ purpose, date, plannedLength = 10, namedFace = { face: 1, direction: "often" } }) {
    const { face, direction } = namedFace as NamedFace;
    return firstFault({
      purpose: purpose === "test" || purpose === "retest" || purpose === "night",
      date: isDay(date),
      plannedLength: isWholeBetween(plannedLength, 10, MAX_PLANNED_LENGTH),
      namedFace: isWholeBetween(face, 1, 100) && (direction === "often" || direction === "rarely"),
    });
  },
  problemWithin({ namedFace }, ancestor) {
    const sides = ancestor(dieKind)?.sides;
    return sides && namedFace && namedFace.face > sides ? `namedFace: its die has only ${sides} faces` : null;
  },
};

/** Names the first field whose check failed. The pad's kinds do without a schema library, to load fast. */
export function firstFault(checks: Record<string, boolean>): string | null {
  const field = Object.keys(checks).find((name) => !checks[name]);
  return field ? `${field}: is missing or not an allowed value` : null;
}
