import { playEvents, recordEvent } from "#features/play/clock/store/playEvents.ts";
import { latestStory, type Story } from "#features/play/evening/model/story.ts";
import { fightsOf } from "#features/play/fights/store/defeated.ts";
import type { Place } from "#features/play/table/model/place.ts";

/** Reactive. Whether all that `storyOf` needs has been read. */
export function isStoryLoaded(campaignId: string): boolean {
  return ![playEvents.loaded(campaignId), fightsOf(campaignId) !== undefined].includes(false);
}

/** The campaign's latest evening. Reactive. */
export function storyOf(campaignId: string): Story | undefined {
  return latestStory(playEvents.rows(campaignId), fightsOf(campaignId) ?? [], Date.now());
}

/** During an evening, the party is where the referee looks. Reading ahead between evenings leaves it where it stopped. */
export function followParty(campaignId: string, place: Place | undefined): void {
  const story = storyOf(campaignId);
  const hasMoved = story?.place?.room !== place?.room || story?.place?.adventure !== place?.adventure;
  if (story && !story.isOver && hasMoved) recordEvent(campaignId, { type: "view" }, place);
}
