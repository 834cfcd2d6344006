import { addCoins, CHANGE_COINS, COINS, type Coins, type CoinValues, scaleCoins, toParts } from "./coins.ts";

export interface Division {
  /** In the order of the shares. */
  piles: Coins[];
  left: Coins;
}

/** Divisible by every number up to 16 and by 1,000, so that shares such as a third are exact. */
const WEIGHT_OF_A_SHARE = 18_018_000;

/**
 * Deals out each kind of coin in proportion to the shares, in whole coins, so that equal shares get equal
 * piles. With coin values, what is left of each coin is changed into smaller ones and dealt out too.
 */
export function divideCoins(coins: Coins, shares: readonly number[], changeAt?: CoinValues): Division {
  const weights = shares.map((share) => BigInt(Math.round(share * WEIGHT_OF_A_SHARE)));
  const whole = weights.reduce((sum, weight) => sum + weight, 0n);
  const piles: Coins[] = shares.map(() => ({}));
  let left = addCoins([coins]);
  if (whole === 0n) return { piles, left };

  const worth = (coin: keyof Coins): number => toParts(changeAt?.[coin] ?? 0);
  for (const coin of [...COINS].sort((a, b) => worth(b) - worth(a))) {
    const count = BigInt(Math.max(0, Math.floor(left[coin] ?? 0)));
    weights.forEach((weight, index) => {
      const dealt = { [coin]: Number((count * weight) / whole) };
      piles[index] = addCoins([piles[index] ?? {}, dealt]);
      left = addCoins([left, scaleCoins(dealt, -1)]);
    });
    const rest = Math.max(0, left[coin] ?? 0);
    const smaller = CHANGE_COINS.find(
      (to) => worth(to) > 0 && worth(to) < worth(coin) && worth(coin) % worth(to) === 0,
    );
    if (smaller) left = addCoins([left, { [coin]: -rest, [smaller]: rest * (worth(coin) / worth(smaller)) }]);
  }
  return { piles, left };
}
