import { href } from "../../../ui/route.ts";
import type { Delve } from "../model/delve.ts";
import type { Room } from "../model/key/roomKey.ts";

export const ADVENTURES = "#/adventures";

export function roomAddress({ adventure }: Delve, room: Room): string {
  return href("adventures", adventure.id, "room", room.name);
}

export function lineAddress({ adventure }: Delve, line: number): string {
  return href("adventures", adventure.id, "text", line);
}
