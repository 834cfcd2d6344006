import { type CoinValues, sumGp } from "#core/coins/coins.ts";
import { blankClaim, type Claim } from "./claim.ts";
import { withCounts } from "./each.ts";
import { LIST_GAP } from "./lists.ts";
import { meaningOf } from "./meaning.ts";
import { isPrice } from "./price.ts";
import type { Surroundings } from "./surroundings.ts";

const BY_CHANCE = /\d\s?%\s(?:chance|of)|chance\s(?:of|that)/;
const AFTER_BARE_FIGURE = /\d\s?\+\s?$|between\s\S+\sand\s$/;

/** Decides from the words around it what one sum of money is, and what it comes to. */
export function classify(around: Surroundings, coins: CoinValues): Claim {
  const { mention, lead } = around;
  const { quantity, coin, figure, start, end } = mention;
  const rate = coins[coin];
  if (!quantity) return blankClaim(mention, "unread", "The number cannot be read.");
  if (!rate) return blankClaim(mention, "unread", `These rules have no ${coin}.`);

  const claim = claimOf(around);
  const { each, owners, kind } = claim;
  const factors = [quantity, each, owners].filter((factor) => factor !== undefined);
  const times = (each?.value ?? 1) * (owners?.value ?? 1);
  const things = (each && each.value !== 1 ? each.value : (claim.things?.value ?? 1)) * (owners?.value ?? 1);
  const doubts = [
    claim.doubt,
    ...factors.map(({ doubt }) => doubt),
    BY_CHANCE.test(lead) && "Counted in full, though it is left to chance.",
    !mention.inSeries &&
      AFTER_BARE_FIGURE.test(lead) &&
      "The figure before it has no coin, and is not counted.",
    (claim.things?.value ?? 1) > 1 &&
      !each &&
      !/\bpair\b/.test(lead) &&
      "Taken as the value of them all. Add “each” if it is for one.",
  ];
  return {
    ...claim,
    amount: { ...figure, value: quantity.value, coin, withCoin: { start, end } },
    times,
    count: kind === "item" ? things : quantity.value * times,
    gp: sumGp([quantity.value * times * rate]),
    average: factors.some(({ average }) => average),
    doubt: doubts.find(Boolean) || undefined,
  };
}

function claimOf(around: Surroundings): Claim {
  const { mention, lead, previous } = around;
  if (mention.inSeries && previous?.kind === "item" && LIST_GAP.test(lead)) {
    return { ...blankClaim(mention, "item"), name: previous.name };
  }
  if (isPrice(around))
    return blankClaim(mention, "price", "Taken for a price, a weight or an alternative, and not counted.");
  const claim = meaningOf(around);
  return mention.inSeries ? { ...claim, things: undefined, sums: undefined } : withCounts(claim, around);
}
