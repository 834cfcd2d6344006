import { batch } from "@preact/signals";
import { MAX_XP } from "#core/gameLimits.ts";
import type { Row } from "#core/records/kind.ts";
import type { Patch } from "#core/records/row.ts";
import { runToEnd } from "#core/tasks/pausableWork.ts";
import type { Correction, Join, Mark } from "#features/adventures/library/model/adventure.ts";
import {
  adventures,
  contentsOf,
  corrections,
  joins,
  marks,
} from "#features/adventures/library/store/adventures.ts";
import type { MarkedKey, MarkedRoom } from "#features/adventures/rooms/model/markedKey.ts";
import { identityOf } from "#features/adventures/rooms/model/marks.ts";

/**
 * Changes a room's mark, making one if need be, and gives its id. Two devices derive the same id for a room.
 * That is safe, since a mark has no defaults and is never deleted.
 */
export function markRoom({ adventure }: MarkedKey, room: MarkedRoom, patch: Patch<Mark> = {}): string {
  const identity = identityOf(room);
  let id = room.mark?.id ?? `${adventure.id}.${identity.level}.${identity.label}`;
  // The id may belong to a mark that has followed its room to another number.
  const isAnothers = (mark?: Mark): boolean =>
    mark !== undefined && (mark.title !== room.title || mark.label !== identity.label);
  while (!room.mark && isAnothers(marks.get(id))) id += "+";
  return marks.add({ ...identity, ...patch }, { parent: adventure.id, id });
}

export function joinRooms(
  markedKey: MarkedKey,
  from: MarkedRoom,
  to: MarkedRoom,
  { secret, oneWay }: Omit<Join, "from" | "to">,
): void {
  const ends = { from: markRoom(markedKey, from), to: markRoom(markedKey, to) };
  const way = { secret: secret || undefined, oneWay: oneWay || undefined };
  joins.add({ ...ends, ...way }, { parent: markedKey.adventure.id });
}

/** Parts two rooms, however many devices joined them. */
export function removeJoin(id: string): void {
  const join = joins.get(id);
  if (!join) return;
  const ends = [join.from, join.to];
  for (const { id, from, to } of joins.rows(join.parent)) {
    if (ends.includes(from) && ends.includes(to)) joins.remove(id);
  }
}

/** Devices that were apart may each have made one. The newest counts. */
function correctionsOf(adventureId: string, { mark, find }: Omit<Correction, "gp">): Row<Correction>[] {
  return corrections.rows(adventureId).filter((other) => other.mark === mark && other.find === find);
}

export function correctFind(markedKey: MarkedKey, room: MarkedRoom, find: string, gp: number): string {
  const parent = markedKey.adventure.id;
  const mark = markRoom(markedKey, room);
  return corrections.add(
    { mark, find, gp },
    { parent, id: correctionsOf(parent, { mark, find }).at(-1)?.id },
  );
}

/** Goes back to the value in the text. */
export function removeCorrection(correction: Row<Correction>): void {
  for (const { id } of correctionsOf(correction.parent, correction)) corrections.remove(id);
}

/** Clears visited, cleared and looted. Notes, creatures and joins stay. Gives the function that undoes it. */
export function startNewDelve(
  { adventure: { id, restocks = 0 } }: MarkedKey,
  restocked: boolean,
): () => void {
  const before = marks.rows(id);
  batch(() => {
    for (const mark of before)
      marks.update(mark.id, { visited: undefined, cleared: undefined, looted: undefined });
    if (restocked) adventures.update(id, { restocks: restocks + 1 });
  });
  return () =>
    batch(() => {
      for (const { id, visited, cleared, looted } of before) marks.update(id, { visited, cleared, looted });
      adventures.update(id, { restocks });
    });
}

/** Puts the rescaled text in place, and scales typed and corrected values with it. */
export function applyRescale(markedKey: MarkedKey, key: string, factor: number): void {
  const { adventure, rooms } = markedKey;
  const scaled = (gp: number): number => Math.min(MAX_XP, gp * factor);
  const corrected = rooms.flatMap((room) =>
    room.finds.flatMap(({ correction }, at) => (correction ? [{ room, at, correction }] : [])),
  );
  // A correction knows its treasure by its words, which have just changed.
  const after = corrected.length > 0 ? runToEnd(contentsOf({ ...adventure, key })) : undefined;
  for (const { room, at, correction } of corrected) {
    const find = after?.ok ? after.value.rooms[room.index]?.finds[at]?.id : undefined;
    if (find) correctFind(markedKey, room, find, scaled(correction.gp));
  }
  adventures.update(adventure.id, { key, treasure: adventure.treasure && scaled(adventure.treasure) });
}
