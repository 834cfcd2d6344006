import { BASIC_EXPERT_COINS, type CoinValues, formatGp, sumGp } from "#core/coins/coins.ts";
import type { Claim } from "./claim.ts";
import { classify } from "./classify.ts";
import { type Find, isCounted, type Span } from "./find.ts";
import { flatten } from "./flatten.ts";
import { withLeftovers } from "./leftovers.ts";
import { settleLists } from "./lists.ts";
import { findMentions } from "./mentions.ts";
import { surroundingsOf } from "./surroundings.ts";
import { settleTotals } from "./totals.ts";

export interface TreasureOptions {
  coins?: CoinValues;
  /** For a room's description: only precious things are listed as unvalued, and not every sentence. */
  prose?: boolean;
}

export interface Treasure {
  /** All the coins and valued items. Where a stated total disagrees with its items, the items count. */
  gp: number;
  /** The text of whatever adds nothing to `gp` for want of a value. */
  unvalued: string[];
  /** In the order of the text, never overlapping. */
  finds: Find[];
  /** Some of `gp` is the average of dice or of a range. */
  average: boolean;
  /** Stated totals whose `gp` is not their `itemsGp`. */
  disagreements: Find[];
  /** Sentences to show beside the sum: each average, disagreement and doubt. */
  remarks: string[];
}

/** Reads treasure from a typed list or from prose, in time proportional to its length. */
export function parseTreasure(text: string, options: TreasureOptions = {}): Treasure {
  const { coins = BASIC_EXPERT_COINS, prose = false } = options;
  const flat = flatten(text, prose);
  const claims: Claim[] = [];
  const mentions = findMentions(flat);
  mentions.forEach((mention, index) => {
    const claim = classify(surroundingsOf(flat, mention, claims.at(-1)), coins);
    claims.push({ ...claim, end: Math.min(claim.end, mentions[index + 1]?.start ?? claim.end) });
  });
  settleLists(flat, claims);
  settleTotals(flat, claims);

  const words = ({ start, end }: Span): string =>
    text
      .slice(start, end)
      .replace(/[\s*_]+/g, " ")
      .trim();
  const finds = withLeftovers(flat, claims, prose).map(
    ({ sums, things, each, owners, name, ...find }): Find => ({
      ...find,
      text: words(find),
      name: name ? words(name) : "",
    }),
  );
  const counted = finds.filter(isCounted);
  return {
    gp: sumGp(counted.map((find) => find.gp)),
    unvalued: finds.filter(({ kind }) => kind === "unvalued" || kind === "unread").map((find) => find.text),
    finds,
    average: counted.some((find) => find.average),
    disagreements: finds.filter(disagrees),
    remarks: finds.flatMap(remarksOn),
  };
}

function disagrees(find: Find): boolean {
  return find.kind === "total" && find.itemsGp !== find.gp;
}

export function remarksOn(find: Find): string[] {
  const remarks = [
    disagrees(find) &&
      `The stated total is ${formatGp(find.gp)}, but its items come to ${formatGp(find.itemsGp ?? 0)}.`,
    find.average && isCounted(find) && `Counted as its average, ${formatGp(find.gp)}.`,
    find.doubt,
  ];
  return remarks.flatMap((remark) => (remark ? [`“${find.text}”: ${remark}`] : []));
}
