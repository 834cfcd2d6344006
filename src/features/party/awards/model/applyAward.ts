import { levelStart } from "#features/party/characters/model/levelLadder.ts";
import { type Account, type Progress, progressAt, totalOf } from "#features/party/ledger/model/account.ts";
import type { Award } from "#features/party/ledger/model/entry.ts";
import { divideXp, type Member } from "./divideXp.ts";

/** What one entry did to one character. */
export interface XpChange {
  /** The character's id and name. */
  character: string;
  name: string;
  /** XP gained in all classes together. Negative for a loss. */
  gain: number;
  /** XP that the one-level cap held back. */
  lost: number;
  after: Account;
}

export function changeBetween(before: Account, after: Account, lost = 0): XpChange {
  const { id, name } = after.character;
  return { character: id, name, gain: totalOf(after) - totalOf(before), lost, after };
}

/** Every character's account, by id. */
export type Accounts = ReadonlyMap<string, Account>;

/** One who shares in an award. Helpers have no id. */
export interface Sharer extends Member {
  id?: string;
}

/** An award's living recipients, then any helpers. A deleted character still takes a share. */
export function sharersOf(award: Award, accounts: Accounts, dead: ReadonlySet<string>): Sharer[] {
  const named = award.to
    .filter(([id]) => !dead.has(id))
    .map(([id, share, bonusPercent, classes]) => ({
      id,
      share,
      bonusPercent,
      classes,
      multiplier: accounts.get(id)?.multiplier,
    }));
  return award.helpers ? [...named, { share: award.helpers, bonusPercent: 0 }] : named;
}

/** `accountsAtStart` holds the accounts from which the one-level cap is measured. */
export function applyAward(
  award: Award,
  members: readonly Sharer[],
  accounts: Accounts,
  accountsAtStart: Accounts,
): XpChange[] {
  if (!members.some(({ share }) => share > 0)) return [];
  const gains = divideXp(award.xp, members, award);
  const changes: XpChange[] = [];
  members.forEach(({ id = "", classes = 1 }, member) => {
    const account = accounts.get(id);
    if (!account) return;
    const base = accountsAtStart.get(id) ?? account;
    let lost = 0;
    const sharing = Math.min(classes, account.progress.length);
    // Classes dropped since the award leave their parts to those that remain.
    const parts = classes / sharing;
    const progress = account.progress.map((before, index) => {
      if (index >= sharing) return before;
      const gain = gains[member] ?? 0;
      const kept = award.oneLevelCap
        ? Math.min(gain, roomUnderCap(before, base.progress[index] ?? before, parts))
        : gain;
      lost += Math.round((gain - kept) * parts);
      return progressAt(before.ladder, before.total + Math.floor((kept * classes + index) / sharing));
    });
    changes.push(changeBetween(account, { ...account, progress }, lost));
  });
  return changes;
}

/** What one part may still gain in a game session, in a class that takes several `parts` of each award. */
function roomUnderCap(now: Progress, base: Progress, parts: number): number {
  const own =
    parts === 1 ? now : progressAt(now.ladder, base.total + Math.floor((now.total - base.total) / parts));
  return capLimit(own, base) - own.total;
}

/** One point short of a second level in the game session. Where XP starts again, a new level also starts at 0. */
function capLimit({ ladder, total, level }: Progress, base: Progress): number {
  const oneShort = levelStart(ladder, Math.min(base.level, level) + 2) - 1;
  return Math.max(total, ladder.restarts ? Math.min(oneShort, levelStart(ladder, level + 1)) : oneShort);
}
