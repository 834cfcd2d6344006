import { DEFAULT_ASSUMPTIONS, pacingOf } from "./pacing.ts";

/** One line of the comparison. */
export interface ComparisonRow {
  name: string;
  treasure: number;
  fights?: number;
  density?: number;
  goldAFight?: number;
  levels: number;
}

function published(
  name: string,
  treasure: number,
  fights: number,
  density: number,
  quoted?: number,
): ComparisonRow {
  const { levels, goldAFight } = pacingOf({ treasure, fights }, DEFAULT_ASSUMPTIONS);
  return { name, treasure, fights, density, goldAFight, levels: quoted ?? levels };
}

/** One reviewer's counts, for five characters of level 1 and treasure alone. */
export const PUBLISHED: ComparisonRow[] = [
  published("The Keep on the Borderlands", 31_000, 55, 0.8),
  published("The Lost City", 71_000, 37, 0.63),
  published("The Tower of the Stargazer", 9500, 8, 0.3),
  published("The Spire of Iron and Glass", 24_000, 21, 0.28, 0.25),
];

export const PUBLISHED_NOTE =
  "The examples are one reviewer’s published counts, for five characters of level 1 and treasure alone. The Keep itself is not robbed. The Lost City is its upper levels; overthrowing its factions adds 10,000 gp. The Spire has no starting level, so its 0.25 levels are quoted.";
