import { adventures, openAdventureAddress } from "#features/adventures/index.ts";
import { campaigns, openCampaign } from "#features/party/index.ts";
import { isStoryLoaded, storyOf } from "#features/play/evening/store/stories.ts";
import type { Place } from "#features/play/table/model/place.ts";

/**
 * Where Play opens: where the party stopped or, before any play, the address last open on this device. Null is
 * the table with no adventure. Reactive; undefined while loading.
 */
export function opening(): Place | string | null | undefined {
  const campaignId = openCampaign()?.id ?? "";
  if ([campaigns.loaded(), adventures.loaded(), isStoryLoaded(campaignId)].includes(false)) return undefined;
  const story = storyOf(campaignId);
  if (story) return story.place && adventures.get(story.place.adventure) ? story.place : null;
  const address = openAdventureAddress.value;
  return adventures.get(address.split("/")[2] ?? "") ? address : null;
}
