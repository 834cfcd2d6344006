import { sumGp, toParts } from "#core/coins/coins.ts";
import type { Claim } from "./claim.ts";
import { isCounted } from "./find.ts";
import { makeTotal, settleRestatements } from "./restatements.ts";
import { MAY_REPEAT, settleSummaryLines } from "./summaryLines.ts";

/** Turns into totals the claims that only say again what others say, so that nothing counts twice. */
export function settleTotals(flat: string, claims: readonly Claim[]): void {
  const sums = joinSmallChange(flat, claims.filter(isCounted));
  const wholes = sums.map(({ whole }) => whole);
  for (const settle of [settleRestatements, settleSummaryLines, settleSums])
    settle(flat, wholes.filter(isCounted));
  for (const { whole, first, rest } of sums) {
    if (whole === first) continue;
    Object.assign(first, whole, { end: first.end }, rest.length > 0 && isCounted(whole) && { gp: first.gp });
    if (whole.kind === "total") for (const claim of rest) makeTotal(claim);
  }
}

/** "Total 31 gp 4 sp" is one total, and is weighed as a whole. */
function joinSmallChange(
  flat: string,
  claims: readonly Claim[],
): { whole: Claim; first: Claim; rest: Claim[] }[] {
  const sums: ReturnType<typeof joinSmallChange> = [];
  for (const claim of claims) {
    const last = sums.at(-1);
    if (last?.whole.sums && /^ ?$/.test(flat.slice(last.whole.end, claim.start))) {
      Object.assign(last.whole, { end: claim.end, gp: sumGp([last.whole.gp, claim.gp]) });
      last.rest.push(claim);
    } else sums.push({ whole: claim.sums ? { ...claim } : claim, first: claim, rest: [] });
  }
  return sums;
}

/** A stated total stands for the finds just before it, or where it comes first, for those after it. */
function settleSums(flat: string, claims: readonly Claim[]): void {
  if (!claims.some(({ sums }) => sums)) return;
  // Any run of finds that ends here sums to the difference between the running sum and an earlier one.
  const earlierSums = new Set<number>();
  let [sum, sumAtLastTotal, sumAtSentence] = [0, 0, 0];
  let opening: Claim | undefined;
  claims.forEach((claim, index) => {
    const parts = toParts(claim.gp);
    const gap = flat.slice(claims[index - 1]?.end ?? 0, claim.start);
    if (/[.!?]\s|\n/.test(gap)) sumAtSentence = sum;
    const surely = claim.sums === "surely" || (claim.sums && /^\s*[([=]\s*$/.test(gap));
    // A valued thing in a new sentence may well be worth the same as the last by chance.
    const mayMatch = claim.sums && (claim.kind !== "item" || sumAtSentence < sum);
    if (mayMatch && earlierSums.has(sum - parts)) makeTotal(claim);
    else if (surely && sum > 0)
      makeTotal(claim, sum - Math.max(sumAtSentence, sumAtLastTotal) || sum - sumAtLastTotal || sum);
    else if (surely && !opening && /^\)?\s*[:\n(]/.test(flat.slice(claim.end, claim.end + 4)))
      opening = claim;
    else {
      if (claim.sums && claim.kind === "coins" && sum > 0) claim.doubt ??= MAY_REPEAT;
      earlierSums.add(sum);
      sum += parts;
    }
    if (claim.kind === "total") sumAtLastTotal = sum;
  });
  if (opening && sum > 0) makeTotal(opening, sum);
}
