import type { Delve } from "#features/adventures/rooms/model/delve.ts";
import type { Room } from "#formats/room-key/roomKey.ts";
import { href } from "#ui/route.ts";

export const ADVENTURES = "#/adventures";

export function roomAddress({ adventure }: Delve, room: Room): string {
  return href("adventures", adventure.id, "room", room.name);
}

export function lineAddress({ adventure }: Delve, line: number): string {
  return href("adventures", adventure.id, "text", line);
}
