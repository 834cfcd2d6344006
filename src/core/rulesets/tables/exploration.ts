import type { Provenance } from "./provenance.ts";

export type Duration =
  | { readonly by: "turns"; readonly turns: number }
  /** The number of turns is rolled when the light is lit. */
  | { readonly by: "rolled-turns"; readonly dice: string }
  /** Minutes on the players' own clock. */
  | { readonly by: "real-time"; readonly minutes: number };

export interface Light {
  readonly name: "Torch" | "Lantern";
  /** For a lantern, one flask of oil. */
  readonly lasts: Duration;
  readonly radiusFeet?: number;
}

export interface Morale {
  readonly dice: string;
  /** The side stands on a roll at or under its score, or, with its bonus added, at or over a target. */
  readonly holds: "at-most-score" | { readonly atLeast: number };
  readonly when: readonly ("first-contact" | "first-death" | "quarter-down" | "half-down")[];
}

/** The figures that a game clock and a fight run on. Absent means that the game has no such rule, or none was found. */
export interface Exploration {
  /** Absent where a turn has no fixed length. */
  readonly turnMinutes?: number;
  readonly roundSeconds?: number;
  readonly lights: readonly Light[];
  /** One turn in this many is spent resting. */
  readonly restEveryTurns?: number;
  /** Something comes on a roll at or under `chance`. */
  readonly wandering?: { readonly everyTurns: number; readonly sides: number; readonly chance: number };
  /** The highest roll acts first. */
  readonly initiative?: {
    readonly sides: number;
    readonly by: "side" | "creature";
    readonly rolled: "each-round" | "once";
  };
  readonly morale?: Morale;
  readonly provenance: Provenance;
}
