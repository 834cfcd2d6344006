import type { MarkedKey } from "#features/adventures/rooms/model/markedKey.ts";
import type { Room } from "#formats/room-key/roomKey.ts";
import { href } from "#ui/route.ts";

export const ADVENTURES = "#/adventures";

export function roomAddress({ adventure }: MarkedKey, room: Room): string {
  return href("adventures", adventure.id, "room", room.name);
}

export function lineAddress({ adventure }: MarkedKey, line: number): string {
  return href("adventures", adventure.id, "text", line);
}
