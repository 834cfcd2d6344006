import * as v from "valibot";
import type { Row } from "#core/records/kind.ts";
import { spoilsNamedBy } from "#features/party/awards/model/payOnce.ts";
import { idsOf } from "#features/party/shared/model/copies.ts";
import { type Account, progressAt } from "./account.ts";
import type { Entry } from "./entry.ts";
import type { Ledger } from "./ledger.ts";
import { applyFate } from "./replay.ts";

const [ids, number] = [v.array(v.string()), v.number()];

export const checkpointSchema = v.object({
  /** The first day that it leaves to be replayed, and the ids of the records from then on. */
  day: v.string(),
  sessions: ids,
  entries: ids,
  /** The number of the game session before that day. */
  number,
  accounts: v.array(v.object({ id: v.string(), totals: v.array(number), multiplier: number })),
  dead: ids,
  /** Ids of the level-ups so far. */
  reached: ids,
  /** Of the spoils that later entries name, those that were paid for already. */
  paid: ids,
});

/** What a ledger's evenings before some day came to, so that a replay can start there. */
export type Checkpoint = v.InferOutput<typeof checkpointSchema>;

/** Whether an entry is of one of these game sessions or, having none, of that day or later. */
export function isEntrySince(entry: Row<Entry>, day: string, sessionIds: readonly string[]): boolean {
  return entry.type === "award" ? sessionIds.includes(entry.session) : entry.day >= day;
}

/** It leaves out the latest game session, which gives the next one its attendance. Undefined where none came before. */
export function checkpointOf(ledger: Ledger, today: string): Checkpoint | undefined {
  const day = ledger.evenings.findLast((evening) => evening.session && evening.day <= today)?.day ?? "";
  const earlier = ledger.evenings.filter((evening) => evening.day < day);
  const last = earlier.at(-1);
  if (!last) return undefined;
  const sessions = ledger.sessions.filter((session) => session.day >= day).flatMap(idsOf);
  const later = ledger.entries.filter((entry) => isEntrySince(entry, day, sessions));
  const lines = earlier.flatMap(({ lines }) => lines);
  const paid = new Set(lines.flatMap(({ entry }) => spoilsNamedBy(entry)));
  const dead = new Set<string>();
  for (const { entry } of lines) applyFate(dead, entry);
  return {
    day,
    sessions,
    entries: later.map(({ id }) => id),
    number: last.number,
    accounts: last.accounts.map(({ character, progress, multiplier }) => ({
      id: character.id,
      totals: progress.map(({ total }) => total),
      multiplier,
    })),
    dead: [...dead],
    reached: lines.flatMap(({ levelUps }) => levelUps.map(({ id }) => id)),
    paid: later.flatMap(spoilsNamedBy).filter((key) => paid.has(key)),
  };
}

/** A newly opened account, brought up to a checkpoint. One opened since stays as it is. */
export function accountAt({ accounts, dead }: Checkpoint, opened: Account): Account {
  const kept = accounts.find(({ id }) => id === opened.character.id);
  if (!kept) return opened;
  const progress = opened.progress.map(({ ladder }, index) => progressAt(ladder, kept.totals[index] ?? 0));
  return { ...opened, progress, multiplier: kept.multiplier, dead: dead.includes(kept.id) };
}
