import { FIRST_CAMPAIGN, openCampaign, startCampaign } from "#features/party/index.ts";

/** The id of the campaign that play is recorded in. The first turn or fight starts one, where there is none. */
export function tableCampaignId(): string {
  return openCampaign()?.id ?? startCampaign(FIRST_CAMPAIGN);
}
