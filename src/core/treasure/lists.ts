import type { Claim } from "./claim.ts";

export const LIST_GAP = /^[\s,/]*(?:and|&)?\s*$/;

/** In "3 gems: 10 gp, 50 gp and 100 gp", the later amounts are gems too, and not coins. */
export function settleLists(flat: string, claims: readonly Claim[]): void {
  claims.forEach((head, index) => {
    let left = (head.things?.value ?? 0) - head.times;
    let last = index;
    for (let next = claims[last + 1]; left > 0 && next?.kind === "coins"; next = claims[last + 1]) {
      if (
        next.amount?.coin !== head.amount?.coin ||
        !LIST_GAP.test(flat.slice(claims[last]?.end, next.start))
      )
        break;
      left -= next.times;
      last++;
    }
    if (left !== 0 || last === index) return;
    for (const claim of claims.slice(index, last + 1)) {
      Object.assign(claim, { kind: "item", name: head.name, count: claim.times, doubt: undefined });
    }
  });
}
