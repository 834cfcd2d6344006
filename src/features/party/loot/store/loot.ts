import { batch, computed, type ReadonlySignal } from "@preact/signals";
import { MAX_NAME_LENGTH } from "#core/records/fieldSchemas.ts";
import type { Patch } from "#core/records/row.ts";
import { dayOf } from "#core/text/day.ts";
import { accept, type Reading, refuse } from "#core/text/reading.ts";
import { collection } from "#data/index.ts";
import { makeAward } from "#features/party/awards/store/awards.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { ledgerOf } from "#features/party/ledger/store/ledger.ts";
import { contentsOf } from "#features/party/loot/model/contents.ts";
import { homecomingAward } from "#features/party/loot/model/homecoming.ts";
import {
  type Haul,
  haulKey,
  haulKind,
  type LootItem,
  lootItemKind,
  type Payment,
  type Place,
  paymentKind,
} from "#features/party/loot/model/kinds.ts";
import { type CountedHaul, countLoot, type Loot } from "#features/party/loot/model/loot.ts";
import { planSeparation } from "#features/party/loot/model/mergeItems.ts";
import { findByAnyId, type Merged } from "#features/party/shared/model/copies.ts";
import { removeWithUndo, type Undo, undoAll, updateWithUndo } from "#features/party/shared/store/undoable.ts";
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
  /** Names the treasure's source, such as a room, so that it enters once only. */
  source?: string;
  place?: Place;
}

/** Whether a campaign has had the treasure from a source, once `lootOf` has loaded. Reactive. */
export function hasHaulFrom(campaignId: string, source: string): boolean {
  return hauls.rows(campaignId).some((haul) => haulKey(haul) === source);
}

/** Adds treasure, carried by default, once `lootOf` has loaded. */
export function addHaul(
  parent: string,
  { label, finds, source, place = "carried" }: HaulRequest,
): Reading<Undo> {
  if (source && hasHaulFrom(parent, source)) return refuse("This treasure is already in the party’s loot.");
  const contents = contentsOf(finds);
  if (!contents.ok) return contents;
  const { coins, items } = contents.value;
  return batch(() => {
    const name = label.trim().slice(0, MAX_NAME_LENGTH) || "Treasure";
    const haul = hauls.add({ label: name, day: dayOf(), coins, place, source }, { parent });
    items.forEach((item, position) => {
      const listedAs = source ? { position, name: item.name } : undefined;
      lootItems.add({ ...item, haul, fate: "kept", listedAs }, { parent });
    });
    return accept(() => void hauls.remove(haul));
  });
}

export function changeHaul(haul: Merged<Haul>, patch: Patch<Haul>): Undo {
  return updateWithUndo(hauls, haul, { ...patch, revision: (haul.revision ?? 0) + 1 });
}

export function deleteHaul(haul: Merged<Haul>): Undo {
  return removeWithUndo(hauls, haul);
}

/** Brings hauls to town and awards their XP, in one award. */
export function bringHome(
  ledger: Ledger,
  brought: readonly CountedHaul[],
  recipients: readonly string[],
): Reading<Undo> {
  const request = homecomingAward(ledger, brought);
  if (!request) return accept(undoAll(brought.map((haul) => updateWithUndo(hauls, haul, { place: "home" }))));
  const made = makeAward(ledger, { ...request, recipients });
  return made.ok ? accept(made.value.undo) : made;
}

/** Corrects, hands over, uses up or sells an item. */
export function changeItem(item: Merged<LootItem>, patch: Patch<LootItem>): Undo {
  const { count, gp, separations, revision = 0 } = item;
  // The count as it was shown, which allows for every separation so far.
  return updateWithUndo(lootItems, item, { count, gp, separations, ...patch, revision: revision + 1 });
}

export function deleteItem(item: Merged<LootItem>): Undo {
  return batch(() => {
    // The rest must allow for this one before it goes, or it would rejoin them.
    const all = lootOf(item.parent)?.hauls.flatMap(({ items }) => items) ?? [];
    const rest = findByAnyId(all, item.separatedFrom?.item);
    if (rest)
      updateWithUndo(lootItems, rest, { count: rest.count, gp: rest.gp, separations: rest.separations });
    return removeWithUndo(lootItems, item);
  });
}

/** Lists one of several like things by itself. */
export function separateOne(item: Merged<LootItem>): Undo {
  const { one, rest } = planSeparation(item);
  return batch(() => {
    const id = lootItems.add(one, { parent: item.parent });
    return undoAll([() => lootItems.remove(id), changeItem(item, rest)]);
  });
}

export function addPayment(campaignId: string, payment: Payment): Undo {
  const id = payments.add(payment, { parent: campaignId });
  return () => payments.remove(id);
}

export function changePayment(id: string, payment: Payment): void {
  payments.update(id, payment);
}

export function deletePayment(id: string): Undo {
  return payments.remove(id);
}
