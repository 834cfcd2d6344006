import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { dayOf } from "#core/text/day.ts";
import { campaigns } from "#features/party/campaigns/store/campaigns.ts";
import { characters } from "#features/party/characters/store/collections.ts";
import { type Checkpoint, isEntrySince } from "#features/party/ledger/model/checkpoint.ts";
import { type Ledger, replayFrom } from "#features/party/ledger/model/ledger.ts";
import { gameSessions } from "#features/party/sessions/store/collections.ts";
import { hasCheckpoint, trueCheckpoint } from "./checkpoints.ts";
import { entries } from "./collections.ts";
import { isReplayed, ledgerOf } from "./ledger.ts";

/** Null where there is none to use. The records that follow it are loaded by then. */
async function loadCheckpoint(campaignId: string): Promise<Checkpoint | null> {
  const [checkpoint] = await Promise.all([trueCheckpoint(campaignId), characters.load(campaignId)]);
  if (!checkpoint || checkpoint.day > dayOf()) return null;
  const loaded = Promise.all([
    gameSessions.loadSome(campaignId, checkpoint.sessions),
    entries.loadSome(campaignId, checkpoint.entries),
  ]);
  return loaded.then(
    () => checkpoint,
    () => null,
  );
}

function replayedFrom(campaignId: string, checkpoint: Checkpoint): Ledger | undefined {
  const campaign = campaigns.get(campaignId);
  const sessions = gameSessions.rows(campaignId).filter(({ day }) => day >= checkpoint.day);
  const sessionIds = sessions.map(({ id }) => id);
  return (
    campaign &&
    replayFrom(checkpoint, {
      campaign,
      characters: characters.rows(campaignId),
      sessions,
      entries: entries.rows(campaignId).filter((entry) => isEntrySince(entry, checkpoint.day, sessionIds)),
    })
  );
}

function watch(campaignId: string): ReadonlySignal<Ledger | undefined> {
  const checkpoint = signal<Checkpoint | null | undefined>(undefined);
  void loadCheckpoint(campaignId).then((loaded) => {
    checkpoint.value = loaded;
  });
  return computed(() =>
    // The whole ledger is asked for only now, or its records would hold up the few that are needed first.
    checkpoint.value === undefined
      ? undefined
      : (ledgerOf(campaignId) ?? (checkpoint.value ? replayedFrom(campaignId, checkpoint.value) : undefined)),
  );
}

const recent = new Map<string, ReadonlySignal<Ledger | undefined>>();

/**
 * The whole ledger or, while a long one loads, its latest evenings with the right standings. That is enough for a
 * plain award today, and not for anything that looks further back. Reactive.
 */
export function recentLedgerOf(campaignId: string): Ledger | undefined {
  const ledger =
    recent.get(campaignId) ?? (hasCheckpoint(campaignId) && !isReplayed(campaignId) && watch(campaignId));
  if (!ledger) return ledgerOf(campaignId);
  recent.set(campaignId, ledger);
  return ledger.value;
}
