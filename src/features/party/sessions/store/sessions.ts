import { dayOf } from "#core/text/day.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { gameSessions } from "#features/party/ledger/store/records.ts";
import { expectedOn } from "#features/party/sessions/model/attendance.ts";

/** Made from the campaign and the day, so that two devices start the same game session and not two. */
function unusedId(campaignId: string, day: string): string {
  for (let count = 1; ; count++) {
    const id = `${campaignId}.${day}.${count}`;
    if (!gameSessions.get(id) && !gameSessions.isRemoved(id)) return id;
  }
}

/** The id that a day's game session has, or will have once it is started. It stores nothing. */
export function sessionIdOn({ campaign, sessions }: Ledger, day = dayOf()): string {
  return sessions.findLast((session) => session.day === day)?.id ?? unusedId(campaign.id, day);
}

/** Starts a game session with last time's attendance, even on a day that has one. Gives its id. */
export function startSession(ledger: Ledger, day = dayOf()): string {
  const parent = ledger.campaign.id;
  return gameSessions.add({ day, ...expectedOn(ledger, day) }, { parent, id: unusedId(parent, day) });
}

/** The id of a day's game session, today's by default, which is started if need be. */
export function ensureSession(ledger: Ledger, day = dayOf()): string {
  const id = sessionIdOn(ledger, day);
  return gameSessions.get(id) ? id : startSession(ledger, day);
}
