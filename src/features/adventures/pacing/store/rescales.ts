import { batch } from "@preact/signals";
import { isSame } from "#core/records/canonical.ts";
import type { Row } from "#core/records/kind.ts";
import { revertText } from "#core/records/texts/revertText.ts";
import { runToEnd } from "#core/tasks/pausableWork.ts";
import { dayOf } from "#core/text/day.ts";
import { collection, type Undo } from "#data/index.ts";
import type { Adventure } from "#features/adventures/library/model/adventure.ts";
import {
  adventures,
  contentsOf,
  corrections,
  loadedMarkedKey,
} from "#features/adventures/library/store/adventures.ts";
import {
  type PastRescale,
  rescaleKind,
  type ScaledState,
} from "#features/adventures/pacing/model/pastRescale.ts";
import type { MarkedKey } from "#features/adventures/rooms/model/markedKey.ts";
import { applyRescale } from "#features/adventures/rooms/store/marks.ts";

const rescales = collection(rescaleKind);

function stateOf(adventureId: string): ScaledState {
  const { key = "", treasure } = adventures.get(adventureId) ?? {};
  const said = corrections
    .rows(adventureId)
    .map(({ id, find, gp, row, removed }) => [
      id,
      { find, gp, ...(row && { row }), ...(removed && { removed }) },
    ]);
  return { key, ...(treasure !== undefined && { treasure }), corrections: Object.fromEntries(said) };
}

/** Reactive. */
export function lastRescale(adventureId: string): Row<PastRescale> | undefined {
  return rescales.rows(adventureId).at(-1);
}

/** Puts the rescaled text in place, and keeps what is needed to take it back. */
export function rescaleTreasure(markedKey: MarkedKey, key: string, factor: number): Undo {
  const parent = markedKey.adventure.id;
  return batch(() => {
    const before = stateOf(parent);
    applyRescale(markedKey, key, factor);
    const id = rescales.add({ factor, day: dayOf(), before, after: stateOf(parent) }, { parent });
    return () => undoRescale(id);
  });
}

/** A correction knows its treasure by its words. One made since the rescale must follow them back. */
function restoreCorrections(adventure: Row<Adventure>, key: string, { before, after }: PastRescale): void {
  const [scaled, restored] = [adventure, { ...adventure, key }].map((one) => runToEnd(contentsOf(one)));
  const now = stateOf(adventure.id).corrections;
  const isAsScaled = (id: string): boolean => isSame(now[id], after.corrections[id]);
  const markedKey = scaled?.ok ? loadedMarkedKey(adventure, scaled.value) : undefined;
  for (const room of markedKey?.rooms ?? []) {
    room.finds.forEach(({ correction }, at) => {
      const find = restored?.ok ? restored.value.rooms[room.index]?.finds[at]?.id : undefined;
      if (correction && find && !isAsScaled(correction.id)) corrections.update(correction.id, { find });
    });
  }
  for (const [id, { find, gp, row, removed }] of Object.entries(before.corrections)) {
    if (now[id] && isAsScaled(id)) corrections.update(id, { find, gp, row, removed });
  }
}

/** Takes back what a rescale wrote and nothing else: words and figures typed since stay. */
export function undoRescale(id: string): void {
  const past = rescales.get(id);
  const adventure = past && adventures.get(past.parent);
  if (!past || !adventure) return;
  const { before, after } = past;
  const key = revertText(before.key, after.key, adventure.key);
  batch(() => {
    restoreCorrections(adventure, key, past);
    adventures.update(adventure.id, {
      key,
      ...(adventure.treasure === after.treasure && { treasure: before.treasure }),
    });
    rescales.remove(id);
  });
}
