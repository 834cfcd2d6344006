import {
  type Fraction,
  over,
  plus,
  type Rounding,
  round,
  times,
  toFraction,
} from "#core/numbers/fraction.ts";
import { sum } from "#core/stats/sum.ts";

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
  const parts = members.map(({ share }) => (shares === "by-head" && share > 0 ? Math.max(share, 1) : share));
  // Whole parts add up exactly as they are.
  const whole = toFraction(sum(parts.filter(Number.isInteger)));
  return parts
    .filter((part) => !Number.isInteger(part))
    .map((part) => toFraction(part))
    .reduce(plus, whole);
}

/** Each member's gain. The arithmetic is exact, and is rounded once, at the end. Throws where no gain is defined. */
export function divideXp(total: number, members: readonly Member[], rules: DivisionRules): number[] {
  const isAmount = (figure: number): boolean => figure >= 0 && figure < Number.POSITIVE_INFINITY;
  if (
    !isAmount(total) ||
    !members.every(({ share, bonusPercent }) => isAmount(share) && isAmount(100 + bonusPercent))
  ) {
    throw new RangeError("XP and shares must be numbers of zero or more, and a bonus at least −100%.");
  }
  const parts = countParts(members, rules);
  if (parts[0] === 0n) throw new RangeError(NO_SHARES);
  const scaled = times(toFraction(total), toFraction(rules.rate ?? 1));
  const part = rules.each ? scaled : over(scaled, parts);
  const gainOf = ({ share, bonusPercent, multiplier = 1, classes = 1 }: Member): number => {
    const percent = plus(toFraction(bonusPercent), [100n, 1n]);
    const weight = times(times(toFraction(share), percent), toFraction(multiplier));
    return round(over(times(part, weight), toFraction(100 * classes)), classes > 1 ? "down" : rules.rounding);
  };
  // Exact ratios are slow and a long ledger needs very many, so members who are alike are worked out once.
  const gains: number[] = [];
  for (const member of members) {
    gains.push(gains[members.findIndex((other) => gainAlike(member, other))] ?? gainOf(member));
  }
  return gains;
}

function gainAlike(a: Member, b: Member): boolean {
  return (
    a.share === b.share &&
    a.bonusPercent === b.bonusPercent &&
    a.multiplier === b.multiplier &&
    a.classes === b.classes
  );
}
