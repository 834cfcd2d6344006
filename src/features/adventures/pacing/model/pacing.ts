/** What one character needs to leave levels 1 to 10. The last step repeats. */
export const LEVEL_STEPS = [2000, 2000, 4000, 8000, 16_000, 32_000, 64_000, 128_000, 256_000, 256_000];

/** The old guideline: creatures in a third of rooms. */
export const GUIDELINE_DENSITY = 1 / 3;

export interface Party {
  size: number;
  startLevel: number;
  /** Each takes half a share. */
  retainers?: number;
}

export interface Assumptions extends Party {
  /** XP for every monster in the adventure. */
  monsterXp: number;
  /** Monster XP as a percentage added to the treasure's XP. */
  monsterPercent: number;
  foundPercent: number;
  deathPercent: number;
}

export const DEFAULT_ASSUMPTIONS: Required<Assumptions> = {
  size: 5,
  startLevel: 1,
  retainers: 0,
  monsterXp: 0,
  monsterPercent: 0,
  foundPercent: 100,
  deathPercent: 0,
};

/** The key's own monsters count until a figure or a percentage is typed to stand for them. */
export function assumptionsOf(typed: Partial<Assumptions>, keysMonsterXp: number): Required<Assumptions> {
  return { ...DEFAULT_ASSUMPTIONS, monsterXp: typed.monsterPercent ? 0 : keysMonsterXp, ...typed };
}

/** What an adventure holds. A count that is not known is undefined, never zero. */
export interface Figures {
  treasure: number;
  locations?: number;
  fights?: number;
  permanent?: number;
  consumable?: number;
}

function stepFrom(level: number): number {
  return LEVEL_STEPS[Math.min(level, LEVEL_STEPS.length) - 1] ?? 0;
}

function sharesOf(party: Party): number {
  return party.size + (party.retainers ?? 0) / 2;
}

/** The levels, with their fraction, that each character gains when the party divides `xp`. */
export function levelsGained(xp: number, party: Party): number {
  if (!(party.size > 0 && Number.isInteger(party.startLevel) && party.startLevel >= 1 && xp >= 0)) {
    throw new RangeError("Levels need a party above 0, a whole starting level from 1, and XP of 0 or more.");
  }
  let left = xp / sharesOf(party);
  let level = party.startLevel;
  while (level < LEVEL_STEPS.length && left >= stepFrom(level)) left -= stepFrom(level++);
  return level - party.startLevel + left / stepFrom(level);
}

/** The XP that the whole party must divide to reach a level. */
export function xpToReach(target: number, party: Party): number {
  let each = 0;
  for (let level = party.startLevel; level < target; level++) each += stepFrom(level);
  return each * sharesOf(party);
}

/** The XP that the party finds and lives to keep. */
export function xpEarned(treasure: number, assumed: Assumptions, xpPerGp = 1): number {
  const { monsterXp, monsterPercent, foundPercent, deathPercent } = assumed;
  // Whole percentages are multiplied out first, so that an exact threshold is not missed by rounding.
  const held = treasure * xpPerGp * (100 + monsterPercent) + monsterXp * 100;
  return (held * foundPercent * (100 - deathPercent)) / 100 ** 3;
}

/** The least treasure, in whole gold pieces, that earns `xp`. Undefined where no amount would. */
export function treasureFor(xp: number, assumed: Assumptions, xpPerGp = 1): number | undefined {
  const short = xp - xpEarned(0, assumed);
  const perGp = xpEarned(1, { ...assumed, monsterXp: 0 }, xpPerGp);
  if (short <= 0) return 0;
  if (perGp === 0 || short === Infinity) return undefined;
  const near = Math.round(short / perGp);
  return xpEarned(near, assumed, xpPerGp) >= xp ? near : near + 1;
}

export interface Pacing {
  xp: number;
  levels: number;
  endLevel: number;
  density?: number;
  goldAFight?: number;
  xpALocation?: number;
}

export function pacingOf(figures: Figures, assumed: Assumptions, xpPerGp = 1): Pacing {
  const { treasure, locations, fights } = figures;
  const xp = xpEarned(treasure, assumed, xpPerGp);
  const levels = levelsGained(xp, assumed);
  return {
    xp,
    levels,
    endLevel: assumed.startLevel + Math.floor(levels),
    density: locations && fights !== undefined ? fights / locations : undefined,
    goldAFight: fights ? treasure / fights : undefined,
    xpALocation: locations ? xp / locations : undefined,
  };
}
