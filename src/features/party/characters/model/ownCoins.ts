import { addCoins, type Coins, scaleCoins } from "#core/coins/coins.ts";
import type { Row } from "#core/records/kind.ts";
import type { Payment } from "#features/party/loot/model/kinds.ts";
import type { Character } from "./character.ts";

/** All that divisions have paid a character. */
export function coinsDividedTo(characterId: string, payments: readonly Payment[]): Coins {
  const portions = payments.flatMap(({ piles = [] }) => piles);
  return addCoins(portions.filter(({ character }) => character === characterId).map(({ coins }) => coins));
}

/** Nothing is added to the character, so a division pays once on every device, and takes its coins back if deleted. */
export function ownCoinsOf({ id, baseCoins = {} }: Row<Character>, payments: readonly Payment[]): Coins {
  return addCoins([baseCoins, coinsDividedTo(id, payments)]);
}

/** The `baseCoins` that leave a character with these coins. */
export function baseCoinsFor(
  characterId: string,
  coins: Coins,
  payments: readonly Payment[],
): Coins | undefined {
  const base = addCoins([coins, scaleCoins(coinsDividedTo(characterId, payments), -1)]);
  return Object.keys(base).length > 0 ? base : undefined;
}
