import { toNumber, withoutFloatNoise } from "#core/numbers/fraction.ts";
import { countParts, divideXp, type Member } from "#features/party/awards/model/divideXp.ts";
import { rulesOf } from "#features/party/campaigns/model/rules.ts";
import { levelStart } from "#features/party/characters/model/levelLadder.ts";
import { type Standing, standingOf } from "#features/party/characters/model/standing.ts";
import { type Account, progressAt } from "#features/party/ledger/model/account.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";

/** Where some XP would leave one character. `formatLevel(after)` is the ending level. */
export interface Projection {
  before: Standing;
  gain: number;
  after: Standing;
}

/** The account with XP added, split between its classes. No cap applies, since this stands for many game sessions. */
export function withGain(account: Account, gain: number): Account {
  const perClass = Math.floor(gain / account.progress.length);
  return {
    ...account,
    progress: account.progress.map(({ ladder, total }) => progressAt(ladder, total + perClass)),
  };
}

/** Active characters who take a share. */
export function earners({ accounts }: Pick<Ledger, "accounts">): (Member & { account: Account })[] {
  return accounts
    .filter(({ character, dead }) => !dead && !character.retired && character.share > 0)
    .map((account) => ({ ...account.character, classes: 1, multiplier: account.multiplier, account }));
}

/** Each active character after `xp` is awarded to the party, with their shares, bonuses and multipliers. */
export function endingLevels(ledger: Ledger, xp: number): Projection[] {
  const members = earners(ledger);
  if (members.length === 0) return [];
  const gains = divideXp(xp, members, rulesOf(ledger.campaign));
  return members.map(({ account }, index) => {
    const gain = gains[index] ?? 0;
    return { before: standingOf(account), gain, after: standingOf(withGain(account, gain)) };
  });
}

/**
 * For each active character, the XP that the whole party must be awarded for that character to reach a level in
 * every class: 0 where it is held already, and null where it cannot be reached. The largest takes everybody there.
 */
export function xpToReachLevel(ledger: Ledger, level: number): { standing: Standing; xp: number | null }[] {
  const rules = rulesOf(ledger.campaign);
  const members = earners(ledger);
  const parts = rules.each ? 1 : toNumber(countParts(members, rules));
  return members.map(({ account, share, bonusPercent }) => {
    const short = Math.max(
      0,
      ...account.progress.map(({ ladder, total }) => levelStart(ladder, level) - total),
    );
    const earned = (rules.rate * share * (100 + bonusPercent) * account.multiplier) / (100 * parts);
    const needed = short && (short * account.progress.length) / earned;

    const xp = Number.isFinite(needed) ? Math.ceil(withoutFloatNoise(needed)) : null;
    return { standing: standingOf(account), xp };
  });
}
