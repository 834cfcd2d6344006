import { signal } from "@preact/signals";
import { openAdventureAddress } from "#features/adventures/library/store/open.ts";
import type { MarkedKey, MarkedRoom } from "#features/adventures/rooms/model/markedKey.ts";
import { type RoomRoll, withRolls } from "#features/adventures/rooms/model/rolledTreasure.ts";
import { roomAddress } from "#features/adventures/ui/addresses.ts";

/** The rolls since the app was opened, with the address of the room that each was made in. They are never stored. */
const rolls = signal<readonly (RoomRoll & { address: string })[]>([]);

export function rememberRoll(roll: RoomRoll): void {
  rolls.value = [...rolls.value, { ...roll, address: openAdventureAddress.value }];
}

/** Reactive. */
export function asRolled(markedKey: MarkedKey, room: MarkedRoom): MarkedRoom {
  const address = roomAddress(markedKey, room);
  return withRolls(
    room,
    markedKey.contents.text,
    rolls.value.filter((roll) => roll.address === address),
  );
}
