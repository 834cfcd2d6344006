import { dayOf } from "#core/text/day.ts";
import { treasureFor, xpToReach } from "#features/adventures/pacing/model/pacing.ts";
import { haulOf } from "#features/adventures/rooms/model/haul.ts";
import type { MarkedKey, MarkedRoom } from "#features/adventures/rooms/model/markedKey.ts";
import {
  addHaul,
  hasHaulFrom,
  type Ledger,
  lootOf,
  openCampaign,
  openLedger,
  rulesOf,
  setExplored,
  xpToReachLevel,
} from "#features/party/index.ts";
import { roomTitle } from "#formats/room-key/roomKey.ts";

/** The ledger whose characters an adventure is paced for, if it is not paced for a notional party. */
export function pacedLedger({ adventure }: MarkedKey): Ledger | undefined {
  return adventure.realParty ? openLedger() : undefined;
}

export function xpPerGp(markedKey: MarkedKey): number {
  const ledger = pacedLedger(markedKey);
  return ledger ? rulesOf(ledger.campaign).xpPerGp : 1;
}

/** The treasure that takes every character to a level. Undefined where none would. */
export function treasureToReach(markedKey: MarkedKey, level: number): number | undefined {
  const ledger = pacedLedger(markedKey);
  const xp = ledger
    ? Math.max(0, ...xpToReachLevel(ledger, level).map(({ xp }) => xp ?? Infinity))
    : xpToReach(level, markedKey.assumed);
  return treasureFor(xp, markedKey.assumed, xpPerGp(markedKey));
}

/** The same on every device, so that a room's treasure is one haul. Stored hauls and awards depend on its form. */
function haulSource(campaignId: string, { adventure }: MarkedKey, room: MarkedRoom): string {
  return `${campaignId}.${room.mark?.id}.${adventure.restocks ?? 0}`;
}

/** The looted rooms whose treasure the open campaign has not had yet. Undefined where none is looted. */
export function waitingRooms(markedKey: MarkedKey): MarkedRoom[] | undefined {
  const campaignId = openCampaign()?.id ?? "";
  const looted = markedKey.rooms.filter((room) => room.mark?.looted && haulOf(room).length > 0);
  if (looted.length === 0 || (campaignId && !lootOf(campaignId))) return undefined;
  return looted.filter((room) => !hasHaulFrom(campaignId, haulSource(campaignId, markedKey, room)));
}

/** Adds each room's treasure to the party's carried loot. Gives what went wrong, if anything did. */
export function giveLootToParty(
  campaignId: string,
  markedKey: MarkedKey,
  rooms: readonly MarkedRoom[],
): string[] {
  return rooms.flatMap((room) => {
    const label = `${roomTitle(room)} (${markedKey.adventure.name})`;
    const added = addHaul(campaignId, {
      label,
      finds: haulOf(room),
      source: haulSource(campaignId, markedKey, room),
    });
    return added.ok ? [] : [`Room ${room.name}: ${added.message}`];
  });
}

/** Tells the party's projection the share explored. Unless it `insists`, it leaves another adventure's share alone. */
export function reportExplored({ adventure: { name } }: MarkedKey, share: number, insists = false): void {
  const campaign = openCampaign();
  const isOurs = campaign?.explored?.adventure === name;
  if (!campaign || !(isOurs || insists || !campaign.explored)) return;
  const since = isOurs ? campaign.explored?.since : dayOf();
  setExplored(campaign.id, share > 0 ? { share, adventure: name, since } : undefined);
}
