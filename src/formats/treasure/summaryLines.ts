import { sumGp } from "#core/coins/coins.ts";
import type { Claim } from "./claim.ts";
import { makeTotal } from "./restatements.ts";

const SUMMARY_LINE = /^[\s>#+•-]*(?:treasure|loot|summary)(?:\ssummary)?\s*[:.–—-]/;
const REFERS_BACK = /\b(?:the|these|those|same)\s$/;

export const MAY_REPEAT = "Counted on top of the rest, since it does not match their sum.";

/** Settles a "Treasure:" line that lists again what the description holds, and "the 200 gp" for money named before. */
export function settleSummaryLines(flat: string, claims: readonly Claim[]): void {
  const listed: Claim[] = [];
  const described: Claim[] = [];
  const timesDescribed = new Map<number, number>();
  let line = { end: -1, isSummary: false };
  for (const claim of claims.filter(({ sums }) => sums !== "surely")) {
    const at = claim.amount?.start ?? claim.start;
    if (at > line.end) {
      const [start, end] = [flat.lastIndexOf("\n", at) + 1, flat.indexOf("\n", at)];
      line = {
        end: end < 0 ? flat.length : end,
        isSummary: SUMMARY_LINE.test(flat.slice(start, start + 40)),
      };
    }
    if (line.isSummary) listed.push(claim);
    else if (timesDescribed.has(claim.gp) && REFERS_BACK.test(flat.slice(Math.max(0, at - 7), at)))
      makeTotal(claim);
    else {
      timesDescribed.set(claim.gp, (timesDescribed.get(claim.gp) ?? 0) + 1);
      described.push(claim);
    }
  }
  const sumsUp = sumGp(listed.map(({ gp }) => gp)) === sumGp(described.map(({ gp }) => gp));
  for (const claim of listed) {
    const left = timesDescribed.get(claim.gp) ?? 0;
    timesDescribed.set(claim.gp, left - 1);
    if (sumsUp || left > 0) makeTotal(claim);
    else if (listed.length === 1 && described.length > 1) claim.doubt ??= MAY_REPEAT;
  }
}
