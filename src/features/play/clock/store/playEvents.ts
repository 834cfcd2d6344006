import { collection, type Undo } from "#data/index.ts";
import { type Happening, playEventKind } from "#features/play/clock/model/playEvent.ts";
import type { Place } from "#features/play/table/model/place.ts";

/** Their parent is a campaign. */
export const playEvents = collection(playEventKind);

export function recordEvent(campaignId: string, happening: Happening, place?: Place): Undo {
  const id = playEvents.add({ ...happening, at: Date.now(), place }, { parent: campaignId });
  return () => void playEvents.remove(id);
}

export function removeEvent(id: string): Undo {
  return playEvents.remove(id);
}
