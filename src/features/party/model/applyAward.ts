import { type Account, type Progress, progressAt, totalOf } from "./account.ts";
import { divideXp, type Member } from "./divideXp.ts";
import type { Award } from "./entry.ts";
import { startOf } from "./track.ts";

/** What one entry did to one character. */
export interface Change {
  /** The character's id and name. */
  character: string;
  name: string;
  /** XP gained in all classes together. Negative for a loss. */
  gain: number;
  /** XP that the one-level cap held back. */
  lost: number;
  after: Account;
}

export function changeBetween(before: Account, after: Account, lost = 0): Change {
  const { id, name } = after.character;
  return { character: id, name, gain: totalOf(after) - totalOf(before), lost, after };
}

/** Every character's account, by id. */
export type Accounts = ReadonlyMap<string, Account>;

/** Who shares in an award: its living recipients, then any helpers. A deleted character still takes a share. */
export function membersOf(
  award: Award,
  accounts: Accounts,
  dead: ReadonlySet<string>,
): (Member & { account?: Account })[] {
  const named = award.to
    .filter(([id]) => !dead.has(id))
    .map(([id, share, bonusPercent, classes]) => {
      const account = accounts.get(id);
      return { account, share, bonusPercent, classes, multiplier: account?.multiplier };
    });
  return award.helpers ? [...named, { share: award.helpers, bonusPercent: 0 }] : named;
}

/** `capBase` holds the accounts from which the one-level cap is measured. */
export function applyAward(award: Award, members: ReturnType<typeof membersOf>, capBase: Accounts): Change[] {
  if (!members.some(({ share }) => share > 0)) return [];
  const gains = divideXp(award.xp, members, award);
  const changes: Change[] = [];
  members.forEach(({ account, classes = 1 }, member) => {
    if (!account) return;
    const base = capBase.get(account.character.id) ?? account;
    let lost = 0;
    const progress = account.progress.map((before, index) => {
      const uncapped = before.total + (index < classes ? (gains[member] ?? 0) : 0);
      const limit = award.oneLevelCap ? ceiling(before, base.progress[index] ?? before) : uncapped;
      lost += Math.max(0, uncapped - limit);
      return progressAt(before.track, Math.min(uncapped, limit));
    });
    changes.push(changeBetween(account, { ...account, progress }, lost));
  });
  return changes;
}

/** One point short of a second level in the game session. Where XP starts again, a new level also starts at 0. */
function ceiling({ track, total, level }: Progress, base: Progress): number {
  const oneShort = startOf(track, Math.min(base.level, level) + 2) - 1;
  return Math.max(total, track.restarts ? Math.min(oneShort, startOf(track, level + 1)) : oneShort);
}
