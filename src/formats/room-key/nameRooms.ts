import type { Room } from "./roomKey.ts";

/** Gives each room a name that no other has: "2:5" where two levels use 5, and "5(2)" where one level does twice. */
export function nameRooms(rooms: readonly Room[]): void {
  const uses = new Map<string, number>();
  const count = (key: string): number => uses.set(key, (uses.get(key) ?? 0) + 1).get(key) ?? 0;
  const repeats = rooms.map(({ label, level }) => {
    const repeat = count(`${level.id}:${label.toLowerCase()}`);
    if (repeat === 1) count(label.toLowerCase());
    return repeat;
  });
  rooms.forEach((room, at) => {
    const { label, level } = room;
    const repeat = repeats[at] ?? 1;
    room.name = `${uses.get(label.toLowerCase()) === 1 ? "" : `${level.id}:`}${label}${repeat > 1 ? `(${repeat})` : ""}`;
  });
}
