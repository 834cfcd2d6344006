import type { Room, Warning } from "./roomKey.ts";

/** Names the rooms, and warns of repeats and gaps in their numbers. */
export function checkNumbers(rooms: readonly Room[]): Warning[] {
  const warnings: Warning[] = [];
  const count = (numbers: Map<string, number>, key: string): number =>
    numbers.set(key, (numbers.get(key) ?? 0) + 1).get(key) ?? 0;
  const uses = new Map<string, number>();
  const taken = new Set<string>();
  const repeats = rooms.map(({ label, level, heading: { prefix, low } }) => {
    const repeat = count(uses, `${level.id}:${label.toLowerCase()}`);
    if (repeat === 1) count(uses, label.toLowerCase());
    taken.add(`${level.id}:${prefix}${low}`);
    return repeat;
  });
  rooms.forEach((room, at) => {
    const { label, level, line, heading } = room;
    const repeat = repeats[at] ?? 1;
    const last = rooms[at - 1];
    room.name = `${uses.get(label.toLowerCase()) === 1 ? "" : `${level.id}:`}${label}${repeat > 1 ? `(${repeat})` : ""}`;
    if (repeat > 1) warnings.push({ line, message: `Room ${label} is keyed more than once.` });
    if (last?.level !== level || last.heading.prefix !== heading.prefix) return;
    const missing = last.heading.high + 1;
    if (heading.low > missing && !taken.has(`${level.id}:${heading.prefix}${missing}`))
      warnings.push({ line, message: `The numbering skips from ${last.label} to ${label}.` });
  });
  return warnings;
}
