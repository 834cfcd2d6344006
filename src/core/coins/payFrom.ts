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

  for (const coin of smallestFirst) give(coin, Math.min(held(coin), Math.floor(sum[coin] ?? 0)));
  for (const coin of smallestFirst) {
    if (owed > 0) give(coin, Math.min(held(coin) + (gain[coin] ?? 0), Math.ceil(owed / worth(coin))));
  }
  return addCoins([gain, inWholeCoins(fromParts(-owed), values)]);
}

/** A value in gold, silver and copper. It is rounded to the last of them that the game has. */
export function inWholeCoins(gp: number, values: CoinValues): Coins {
  const change = CHANGE_COINS.filter((coin) => values[coin]);
  const coins: Coins = {};
  let left = toParts(gp);
  for (const coin of change) {
    const worth = toParts(values[coin] ?? 0);
    const count = coin === change.at(-1) ? Math.round(left / worth) : Math.floor(left / worth);
    coins[coin] = count;
    left -= count * worth;
  }
  return addCoins([coins]);
}

/** The same worth without parts of coins: 2.5 gp is 2 gp and 5 sp. */
export function withoutFractions(coins: Coins, values: CoinValues): Coins {
  const whole: Coins = {};
  const parts: Coins = {};
  for (const coin of COINS) {
    whole[coin] = Math.floor(coins[coin] ?? 0);
    parts[coin] = (coins[coin] ?? 0) % 1;
  }
  return addCoins([whole, inWholeCoins(coinsInGp(parts, values), values)]);
}
