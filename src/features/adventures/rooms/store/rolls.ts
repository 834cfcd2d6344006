import { signal } from "@preact/signals";
import type { MarkedKey, MarkedRoom } from "#features/adventures/rooms/model/markedKey.ts";
import { type RoomRoll, withRolls } from "#features/adventures/rooms/model/rolledTreasure.ts";

/** The rolls since the app was opened, with the room that each was made in. They are never stored. */
const rolls = signal<readonly (RoomRoll & { place: string })[]>([]);

function placeOf({ adventure }: MarkedKey, roomName: string): string {
  return `${adventure.id} ${adventure.restocks ?? 0} ${roomName}`;
}

export function rememberRoll(markedKey: MarkedKey, roomName: string, roll: RoomRoll): void {
  rolls.value = [...rolls.value, { ...roll, place: placeOf(markedKey, roomName) }];
}

/** Reactive. */
export function asRolled(markedKey: MarkedKey, room: MarkedRoom): MarkedRoom {
  const here = rolls.value.filter(({ place }) => place === placeOf(markedKey, room.name));
  return withRolls(room, markedKey.contents.text, here);
}
