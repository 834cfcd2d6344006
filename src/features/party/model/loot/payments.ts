import { accept, type Reading, refuse } from "../../../../core/text/reading.ts";
import {
  addCoins,
  type Coins,
  type CoinValues,
  coinsInGp,
  formatGp,
  scaleCoins,
} from "../../../../core/treasure/coins.ts";
import { divideCoins } from "../../../../core/treasure/divideCoins.ts";
import { payFrom } from "../../../../core/treasure/payFrom.ts";
import { NO_SHARES } from "../divideXp.ts";
import type { Standing } from "../standing.ts";
import type { Payment, Pile } from "./records.ts";

/** The purse's gain when a sum is paid from it, with change where it lacks the right coins. */
export function planSpending(purse: Coins, sum: Coins, values: CoinValues): Reading<Coins> {
  const gain = payFrom(purse, sum, values);
  return gain ? accept(gain) : refuse(`The purse holds only ${formatGp(coinsInGp(purse, values))}.`);
}

export interface Sharer {
  standing: Standing;
  share: number;
}

export interface PlannedDivision {
  piles: Pile[];
  /** What could not be dealt out. It stays in the purse. */
  left: Coins;
  /** The purse's gain. */
  coins: Coins;
}

export function planDivision(
  purse: Coins,
  sum: Coins,
  sharers: readonly Sharer[],
  options: { values: CoinValues; makeChange: boolean },
): Reading<PlannedDivision> {
  if (!sharers.some(({ share }) => share > 0)) return refuse(NO_SHARES);
  const taken = planSpending(purse, sum, options.values);
  if (!taken.ok) return taken;
  const shares = sharers.map(({ share }) => share);
  const { piles, left } = divideCoins(sum, shares, options.makeChange ? options.values : undefined);
  if (Object.keys(addCoins(piles)).length === 0) return refuse("There are too few coins to go round.");
  return accept({
    left,
    coins: addCoins([taken.value, left]),
    piles: sharers.map(({ standing, share }, index) => ({
      character: standing.id,
      coins: piles[index] ?? {},
      share: share === standing.share ? undefined : share,
    })),
  });
}

/** The share that a character took last time, which unless it was changed then is their share of XP. */
export function treasureShare(payments: readonly Payment[], { id, share }: Standing): number {
  return (
    payments.flatMap(({ piles = [] }) => piles).findLast(({ character }) => character === id)?.share ?? share
  );
}

/** What left the purse and what came into it, as two positive sums. */
export function outAndIn(coins: Coins): [out: Coins, into: Coins] {
  const positive = (pile: Coins): Coins =>
    Object.fromEntries(Object.entries(pile).filter(([, count]) => count > 0));
  return [positive(scaleCoins(coins, -1)), positive(coins)];
}
