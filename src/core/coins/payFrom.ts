import {
  addCoins,
  CHANGE_COINS,
  COINS,
  type Coin,
  type Coins,
  type CoinValues,
  coinsInGp,
  fromParts,
  toParts,
} from "./coins.ts";

/**
 * A purse's gain, coin by coin, when it pays a sum, or null where it is worth too little. It pays in the coins
 * asked for as far as it can, then from its smallest coins up, and takes change in gold, silver and copper.
 */
export function payFrom(purse: Coins, sum: Coins, values: CoinValues): Coins | null {
  if (coinsInGp(sum, values) > coinsInGp(purse, values)) return null;
  const worth = (coin: Coin): number => toParts(values[coin] ?? 0);
  const held = (coin: Coin): number => Math.max(0, purse[coin] ?? 0);
  const smallestFirst = COINS.filter(worth).sort((a, b) => worth(a) - worth(b));
  const gain: Coins = {};
  let owed = toParts(coinsInGp(sum, values));
  const give = (coin: Coin, count: number): void => {
    gain[coin] = (gain[coin] ?? 0) - count;
    owed -= Math.round(count * worth(coin));
  };

  for (const coin of smallestFirst) give(coin, Math.min(held(coin), sum[coin] ?? 0));
  for (const coin of smallestFirst) {
    if (owed > 0) give(coin, Math.min(held(coin) + (gain[coin] ?? 0), Math.ceil(owed / worth(coin))));
  }
  return addCoins([gain, inWholeCoins(fromParts(-owed), values)]);
}

/** A value in gold, silver and copper. Only the last of them that the game has can be left with a fraction. */
export function inWholeCoins(gp: number, values: CoinValues): Coins {
  const change = CHANGE_COINS.filter((coin) => values[coin]);
  const coins: Coins = {};
  let left = toParts(gp);
  for (const coin of change) {
    const worth = toParts(values[coin] ?? 0);
    const count = coin === change.at(-1) ? left / worth : Math.floor(left / worth);
    coins[coin] = count;
    left -= count * worth;
  }
  return addCoins([coins]);
}
