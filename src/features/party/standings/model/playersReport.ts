import { addCoins, formatCoins } from "#core/coins/coins.ts";
import { formatSigned } from "#core/text/format.ts";
import { describeLevelUp } from "#features/party/characters/model/levelUp.ts";
import type { LedgerEvening } from "#features/party/ledger/model/ledger.ts";
import type { Payment } from "#features/party/loot/model/kinds.ts";
import { type CountedHaul, describeContents } from "#features/party/loot/model/loot.ts";
import { nameForPlayers } from "#features/party/loot/model/playersName.ts";
import { charactersAfter } from "./sharedStandings.ts";

/**
 * An evening as the players know it. The labels of awards, hauls and payments, and causes of death, are the
 * referee's own words and may name rooms, so none of them is here.
 */
export function playersReport(
  evening: Pick<LedgerEvening, "lines" | "accounts">,
  hauls: readonly CountedHaul[],
  payments: readonly Payment[],
): [heading: string, lines: string[]][] {
  const characters = charactersAfter(evening, payments);
  const found = hauls.filter(({ place }) => place !== "lost");
  const items = found
    .flatMap((haul) => haul.items)
    .map((item) => ({ count: item.count, name: nameForPlayers(item) }));
  const loot = describeContents({ coins: addCoins(found.map(({ coins }) => coins)), items });
  return [
    [
      "Experience",
      characters.flatMap(({ name, gain }) => (gain === 0 ? [] : `${name} ${formatSigned(gain)} XP`)),
    ],
    ["Level-ups", evening.lines.flatMap(({ levelUps }) => levelUps).map(describeLevelUp)],
    ["Deaths", characters.flatMap(({ name, isDead }) => (isDead ? `${name} died` : []))],
    ["Loot", loot ? [loot] : []],
    [
      "Shares",
      characters.flatMap(({ name, coins }) => (formatCoins(coins) ? `${name}: ${formatCoins(coins)}` : [])),
    ],
  ];
}
