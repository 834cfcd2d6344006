import {
  type Fraction,
  over,
  plus,
  type Rounding,
  round,
  times,
  toFraction,
} from "#core/numbers/fraction.ts";

export interface Member {
  /** 1 is full, 0.5 a retainer, 0 absent. */
  share: number;
  bonusPercent: number;
  /** Scales the gain without taking anything from the others. */
  multiplier?: number;
  /** With several classes, the result is what each class gains, and the odd points are lost. */
  classes?: number;
}

export interface DivisionRules {
  /** By head, a retainer takes a whole part and keeps a share of it. Weighted, it counts as that share of a head. */
  shares: "by-head" | "weighted";
  rounding: Rounding;
  /** Gives the total to each full share instead of dividing it. */
  each?: boolean;
  /** Scales the total. */
  rate?: number;
}

export const NO_SHARES = "The shares add up to zero, so there is nobody to give the XP to.";

/** How many parts the total is cut into. By head, a share above 1 counts in full, so that it creates no XP. */
export function countParts(members: readonly Member[], { shares }: DivisionRules): Fraction {
  return members
    .map(({ share }) => toFraction(shares === "by-head" && share > 0 ? Math.max(share, 1) : share))
    .reduce(plus, [0n, 1n]);
}

/** Each member's gain. The arithmetic is exact, and is rounded once, at the end. Throws where no gain is defined. */
export function divideXp(total: number, members: readonly Member[], rules: DivisionRules): number[] {
  const figures = members.flatMap(({ share, bonusPercent }) => [share, 100 + bonusPercent]);
  if (![total, ...figures].every((figure) => figure >= 0 && figure < Number.POSITIVE_INFINITY)) {
    throw new RangeError("XP and shares must be numbers of zero or more, and a bonus at least −100%.");
  }
  const parts = countParts(members, rules);
  if (parts[0] === 0n) throw new RangeError(NO_SHARES);
  const scaled = times(toFraction(total), toFraction(rules.rate ?? 1));
  const part = rules.each ? scaled : over(scaled, parts);
  return members.map(({ share, bonusPercent, multiplier = 1, classes = 1 }) => {
    const percent = plus(toFraction(bonusPercent), [100n, 1n]);
    const weight = times(times(toFraction(share), percent), toFraction(multiplier));
    return round(over(times(part, weight), toFraction(100 * classes)), classes > 1 ? "down" : rules.rounding);
  });
}
