import { batch, computed, type ReadonlySignal } from "@preact/signals";
import { sumGp } from "#core/coins/coins.ts";
import type { Row } from "#core/records/kind.ts";
import { MAX_NAME_LENGTH } from "#core/records/limits.ts";
import { dayOf } from "#core/text/day.ts";
import { accept, type Reading, refuse } from "#core/text/reading.ts";
import { collection } from "#data/index.ts";
import { makeAward } from "#features/party/awards/store/awards.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { ledgerOf } from "#features/party/ledger/store/ledger.ts";
import { contentsOf } from "#features/party/loot/model/contents.ts";
import { homecomingAward } from "#features/party/loot/model/homecoming.ts";
import { type CountedHaul, countLoot, type Loot } from "#features/party/loot/model/loot.ts";
import {
  haulKind,
  type LootItem,
  lootItemKind,
  type Place,
  paymentKind,
} from "#features/party/loot/model/records.ts";
import type { Find } from "#formats/treasure/find.ts";

// The parent of each of these is a campaign.
export const hauls = collection(haulKind);
export const lootItems = collection(lootItemKind);
export const payments = collection(paymentKind);

export const LOOT_ADDRESS = "#/party/loot";
/** Opens the award for all that is carried, as a draft. */
export const BACK_IN_TOWN_ADDRESS = `${LOOT_ADDRESS}?town`;

const loots = new Map<string, ReadonlySignal<Loot | undefined>>();

function counted(campaignId: string): Loot | undefined {
  const loaded = [hauls, lootItems, payments].map((part) => part.loaded(campaignId));
  const ledger = ledgerOf(campaignId);
  if (!ledger || loaded.includes(false)) return undefined;
  return countLoot(ledger, {
    hauls: hauls.rows(campaignId),
    items: lootItems.rows(campaignId),
    payments: payments.rows(campaignId),
  });
}

/** A campaign's hauls, items and purse. Reactive; undefined until they and its ledger are loaded. */
export function lootOf(campaignId: string): Loot | undefined {
  const loot = loots.get(campaignId) ?? computed(() => counted(campaignId));
  loots.set(campaignId, loot);
  return loot.value;
}

export interface HaulRequest {
  label: string;
  /** From `parseTreasure`, with the campaign's coins. */
  finds: readonly Find[];
  /** Derived from the campaign and the treasure's source, such as a room, so that it enters once only. */
  id?: string;
  place?: Place;
}

/** Adds treasure, carried by default, once `lootOf` has loaded. Gives the function that takes it back. */
export function addHaul(
  campaignId: string,
  { label, finds, id, place = "carried" }: HaulRequest,
): Reading<() => void> {
  if (id && hauls.get(id)) return refuse("This treasure is already in the party’s loot.");
  const contents = contentsOf(finds);
  if (!contents.ok) return contents;
  const { coins, items } = contents.value;
  const parent = campaignId;
  return batch(() => {
    const name = label.trim().slice(0, MAX_NAME_LENGTH) || "Treasure";
    const haul = hauls.add({ label: name, day: dayOf(), coins, place }, { parent, id });
    // A haul that was deleted and is added again starts afresh.
    if (id) for (const old of lootItems.rows(parent)) if (old.haul === id) lootItems.remove(old.id);
    items.forEach((item, index) => {
      lootItems.add({ ...item, haul, fate: "kept", holder: undefined }, { parent, id: `${haul}.${index}` });
    });
    return accept(() => void hauls.remove(haul));
  });
}

/** Brings hauls to town and awards their XP, in one award. Gives the function that takes it all back. */
export function bringHome(
  ledger: Ledger,
  brought: readonly CountedHaul[],
  recipients: readonly string[],
): Reading<() => void> {
  const request = homecomingAward(ledger, brought);
  if (request) {
    const made = makeAward(ledger, { ...request, recipients });
    return made.ok ? accept(made.value.undo) : made;
  }
  for (const { id } of brought) hauls.update(id, { place: "home" });
  return accept(() => {
    for (const { id, place } of brought) hauls.update(id, { place });
  });
}

/** Lists one of several like things by itself. Gives the function that takes that back. */
export function separateOne({ id, parent, haul, name, count, gp, holder }: Row<LootItem>): () => void {
  const one = gp && sumGp([gp / count]);
  // Two devices that each separate one from the same pile make the same item.
  let serial = count;
  while (lootItems.get(`${id}.${serial}`)) serial++;
  const single = `${id}.${serial}`;
  lootItems.update(id, { count: count - 1, gp: gp && sumGp([gp, -(one ?? 0)]) });
  lootItems.add({ haul, name, count: 1, gp: one, holder, fate: "kept" }, { parent, id: single });
  return () => {
    lootItems.remove(single);
    lootItems.update(id, { count, gp });
  };
}
