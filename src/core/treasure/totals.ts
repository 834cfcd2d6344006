import type { Claim } from "./classify.ts";
import { fromParts, toParts } from "./coins.ts";

const SUMMARY_LINE = /^[\s>#+•-]*(?:treasure|loot|summary)(?:\ssummary)?\s*[:.–—-]/;
const RESTATES = /^[\s,]*(?:[([=]\s*)?(?:(?:each\s)?(?:worth|valued?(?:\sat)?|equal\sto|i\.e\.)[\s:]*)?$/;
/** How many finds after an amount may be its breakdown. */
const MOST_PARTS = 50;

const counts = (claim: Claim): boolean => claim.kind === "coins" || claim.kind === "item";
const partsOf = (claims: readonly Claim[]): number =>
  claims.reduce((sum, claim) => sum + toParts(claim.gp), 0);

function makeTotal(claim: Claim, parts = toParts(claim.gp)): void {
  Object.assign(claim, { kind: "total", itemsGp: fromParts(parts), doubt: undefined });
}

/** Turns into totals the claims that only say again what others say, so that nothing counts twice. */
export function settleTotals(flat: string, claims: readonly Claim[]): void {
  settleRestatements(flat, claims.filter(counts));
  settleSummaryLines(flat, claims.filter(counts));
  settleSums(flat, claims.filter(counts));
}

/** "500 sp (50 gp)", "20 gold coins worth 5 gp each", "150 gp of gems (3 × 50 gp)". */
function settleRestatements(flat: string, claims: Claim[]): void {
  claims.forEach((claim, index) => {
    const next = claims[index + 1];
    if (!next?.amount || !counts(claim)) return;
    const gap = flat.slice(claim.end, Math.min(next.amount.withCoin.start, claim.end + 40));
    if (!claim.sums && /[([=a-z]/.test(gap) && RESTATES.test(gap)) {
      if (next.each && !next.sums && /each|piece/.test(flat.slice(claim.end, next.end))) {
        const gp = fromParts(toParts((next.gp / next.times) * claim.count));
        Object.assign(next, { kind: "item", count: claim.count, times: claim.count, gp, doubt: undefined });
        next.name = claim.name ?? { start: claim.amount?.end ?? claim.start, end: claim.end };
        makeTotal(claim, claim.kind === "item" ? toParts(gp) : undefined);
        return;
      }
      if (
        claim.kind === "coins" &&
        claim.gp !== next.gp &&
        /^\s*worth/.test(gap) &&
        /coins$/.test(flat.slice(claim.start, claim.end))
      ) {
        Object.assign(next, { sums: undefined, name: { start: claim.start, end: claim.end } });
        makeTotal(claim);
        return;
      }
      if (
        !/^[\s,]*(?:and|\+)/.test(flat.slice(next.end, next.end + 6)) &&
        (next.gp === claim.gp || !/^,/.test(flat.slice(next.end, next.end + 1)))
      )
        next.sums ??= "perhaps";
      if (next.gp === claim.gp) return;
    }
    if (
      claim.sums ||
      /^[^.,;\n]{0,24}[(:]/.test(flat.slice(claim.end, Math.min(next.start + 1, claim.end + 30)))
    ) {
      const following = claims.slice(index + 1, index + 1 + MOST_PARTS);
      let parts = 0;
      const matched = following.findIndex((part) => {
        parts += toParts(part.gp);
        return parts === toParts(claim.gp);
      });
      if (matched > 0 || (matched === 0 && (next.times > 1 || claim.sums))) makeTotal(claim);
    }
  });
}

/** A "Treasure:" line that lists again what the description holds, and "the 200 gp" for money already named. */
function settleSummaryLines(flat: string, claims: Claim[]): void {
  const listed: Claim[] = [];
  const described = new Map<number, number>();
  let describedParts = 0;
  let line = { end: -1, isSummary: false };
  for (const claim of claims) {
    const at = claim.amount?.start ?? claim.start;
    if (at > line.end) {
      const start = flat.lastIndexOf("\n", at) + 1;
      const end = flat.indexOf("\n", at);
      line = {
        end: end < 0 ? flat.length : end,
        isSummary: SUMMARY_LINE.test(flat.slice(start, start + 40)),
      };
    }
    if (claim.sums === "surely") continue;
    if (line.isSummary) listed.push(claim);
    else if (
      described.has(claim.gp) &&
      /\b(?:the|these|those|same)\s$/.test(flat.slice(Math.max(0, at - 7), at))
    )
      makeTotal(claim);
    else {
      described.set(claim.gp, (described.get(claim.gp) ?? 0) + 1);
      describedParts += toParts(claim.gp);
    }
  }
  const sumsUp = partsOf(listed) === describedParts;
  for (const claim of listed) {
    const left = described.get(claim.gp) ?? 0;
    described.set(claim.gp, left - 1);
    if (sumsUp || left > 0) makeTotal(claim);
  }
}

/** A stated total stands for the finds just before it, or where it comes first, for those after it. */
function settleSums(flat: string, claims: Claim[]): void {
  // Any run of finds that ends here sums to the difference between this running sum and an earlier one.
  const earlierSums = new Set<number>();
  let sum = 0;
  let sumAtLastTotal = 0;
  let sumAtSentence = 0;
  let opening: Claim | undefined;
  claims.forEach((claim, index) => {
    const parts = toParts(claim.gp);
    const gap = flat.slice(claims[index - 1]?.end ?? 0, claim.start);
    if (/[.!?]\s|\n/.test(gap)) sumAtSentence = sum;
    if (claim.sums && earlierSums.has(sum - parts)) makeTotal(claim);
    else if (sum > 0 && (claim.sums === "surely" || (claim.sums && /^\s*[([=]\s*$/.test(gap)))) {
      makeTotal(claim, sum - Math.max(sumAtSentence, sumAtLastTotal) || sum - sumAtLastTotal || sum);
    } else if (
      claim.sums === "surely" &&
      !opening &&
      /^\)?\s*[:\n(]/.test(flat.slice(claim.end, claim.end + 4))
    )
      opening = claim;
    else {
      earlierSums.add(sum);
      sum += parts;
      return;
    }
    sumAtLastTotal = sum;
  });
  if (opening && sum > 0) makeTotal(opening, sum);
}
