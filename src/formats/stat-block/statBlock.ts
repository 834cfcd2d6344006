/** The most creatures in one stat block that are tracked one by one. */
export const MAX_CREATURES = 500;

/** The figures of one kind of creature. Each is absent unless it was written. */
export interface Stats {
  name: string;
  /** Where dice give the number, their average. Where nothing does, 1. */
  count: number;
  /** "2d4", also for a range such as 2–8. */
  countDice?: string;
  /** One for each creature, as far as they are written. Where dice give the number, one figure serves all. */
  hitPoints?: number[];
  /** "3+1*", "1/2" or "1d4". */
  hitDice?: string;
  /** "1/4" or "5". */
  challenge?: string;
  descendingAc?: number;
  ascendingAc?: number;
  thac0?: number;
  attackBonus?: number;
  /** Attacks and damage, in the text's words. */
  attack?: string;
  morale?: number;
  /** One for each creature, or one for all alike. */
  xp?: number[];
}

export interface StatBlock extends Stats {
  /** Its place in the text, from its name to its last figure. */
  start: number;
  end: number;
  doubts: string[];
}
