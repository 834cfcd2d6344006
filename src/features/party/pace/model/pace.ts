import { sum } from "#core/stats/sum.ts";
import { formatNumber } from "#core/text/format.ts";
import { divideXp } from "#features/party/awards/model/divideXp.ts";
import { rulesOf } from "#features/party/campaigns/model/rules.ts";
import { isActive, type Standing, standingOf } from "#features/party/characters/model/standing.ts";
import type { Account } from "#features/party/ledger/model/account.ts";
import type { LedgerEvening } from "#features/party/ledger/model/ledger.ts";
import { isAwardLine } from "#features/party/sessions/model/sessionSummary.ts";
import { withGain } from "./projection.ts";
import { gainsToCome, type PaceInputs, repriced } from "./restOfAdventure.ts";

/** XP grows with level, so only the latest game sessions say how fast the party is going now. */
export const RECENT_SESSIONS = 5;

export interface Pace {
  standing: Standing;
  /** Null for a character who was at none of the recent game sessions. */
  xpPerSession: number | null;
  /** Null where no level is coming. */
  sessionsToLevel: number | null;
  /** At the end of the adventure, where a share of it is explored. */
  projected: Standing | null;
}

/** What each character would earn from an evening's awards at today's rates and multipliers, with no cap. */
function earnings(
  { lines }: LedgerEvening,
  { campaign, accounts }: PaceInputs,
): Map<string | undefined, number> {
  const { xpPerGp, rate } = rulesOf(campaign);
  const multipliers = new Map(accounts.map(({ character, multiplier }) => [character.id, multiplier]));
  const earned = new Map<string | undefined, number>();
  for (const { entry, sharers, changes } of lines.filter(isAwardLine)) {
    if (changes.length === 0) continue;
    const members = sharers.map((sharer) => ({ ...sharer, multiplier: multipliers.get(sharer.id ?? "") }));
    const gains = divideXp(repriced(entry, xpPerGp), members, { ...entry, rate });
    members.forEach(({ id, classes = 1 }, at) => {
      earned.set(id, (earned.get(id) ?? 0) + (gains[at] ?? 0) * classes);
    });
  }
  return earned;
}

/** How fast each active character is advancing. `gpOnTheWay` is treasure that has yet to reach town. */
export function paceOf(inputs: PaceInputs, gpOnTheWay = 0): Pace[] {
  const played = inputs.evenings.filter(({ lines }) => lines.some(isAwardLine));
  const recent = played.slice(-RECENT_SESSIONS).map((evening) => earnings(evening, inputs));
  const toCome = inputs.campaign.explored?.share ? gainsToCome(inputs, gpOnTheWay) : null;
  const paceFor = (account: Account): Pace => {
    const standing = standingOf(account);
    const gains = recent.flatMap((earned) => earned.get(standing.id) ?? []);
    const xpPerSession = gains.length > 0 ? sum(gains) / gains.length : null;
    const nearest = Math.min(...standing.classes.flatMap(({ xp, next }) => (next === null ? [] : next - xp)));
    const sessions = Math.ceil((nearest * standing.classes.length * gains.length) / sum(gains));
    return {
      standing,
      xpPerSession,
      sessionsToLevel: Number.isFinite(sessions) ? sessions : null,
      projected: toCome && standingOf(withGain(account, toCome.get(standing.id) ?? 0)),
    };
  };
  return inputs.accounts.map(paceFor).filter(({ standing }) => isActive(standing));
}

/** A figure of pace, or a dash where there is none. */
export function formatPace(figure: number | null): string {
  return figure === null ? "–" : formatNumber(figure, figure < 100 ? 1 : 0);
}
