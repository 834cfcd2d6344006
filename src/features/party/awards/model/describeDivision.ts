import { toNumber } from "#core/numbers/fraction.ts";
import { formatCount, formatNumber, formatSigned } from "#core/text/format.ts";
import { writeFraction } from "#core/text/formReader.ts";
import type { Award } from "#features/party/ledger/model/entry.ts";
import type { Sharer, XpChange } from "./applyAward.ts";
import { countParts, type Member } from "./divideXp.ts";

const ROUNDED = { down: "rounded down", nearest: "rounded to the nearest", up: "rounded up" };

/** "6,600 XP ÷ 6 heads = 1,100 a share, rounded down". */
export function describeDivision(award: Award, members: readonly Member[]): string {
  const { xp, rate = 1, each, shares, rounding } = award;
  const total = `${formatNumber(xp, 2)} XP${rate === 1 ? "" : ` × ${writeFraction(rate)}`}`;
  if (each) return `${total} to each, ${ROUNDED[rounding]}`;
  const parts = toNumber(countParts(members, award));
  const divisor = `${formatNumber(parts, 3)} ${shares === "by-head" ? "head" : "share"}${parts === 1 ? "" : "s"}`;
  return `${total} ÷ ${divisor} = ${formatNumber((xp * rate) / (parts || 1), 2)} a share, ${ROUNDED[rounding]}`;
}

/** All that makes one character's gain differ from a plain share: "1/2 share, +10%". */
export function describeFactors({ character, lost }: XpChange, members: readonly Sharer[]): string {
  const {
    share = 1,
    bonusPercent,
    multiplier = 1,
    classes = 1,
  } = members.find(({ id }) => id === character) ?? {};
  return [
    share !== 1 && `${writeFraction(share)} share`,
    bonusPercent && `${formatSigned(bonusPercent, 2)}%`,
    multiplier !== 1 && `×${writeFraction(multiplier)}`,
    classes > 1 && `split between ${formatCount(classes, "class", "classes")}`,
    lost > 0 && `${formatNumber(lost)} lost to the cap`,
  ]
    .filter(Boolean)
    .join(", ");
}
