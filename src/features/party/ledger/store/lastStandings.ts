import * as v from "valibot";
import { deviceValue } from "#data/index.ts";
import { campaigns } from "#features/party/campaigns/store/campaigns.ts";
import type { Standing } from "#features/party/characters/model/standing.ts";

const [text, number] = [v.string(), v.number()];
const standingSchema = v.object({
  id: text,
  name: text,
  player: v.optional(text),
  isRetainer: v.optional(v.boolean()),
  status: text,
  share: number,
  multiplier: number,
  xp: number,
  classes: v.array(
    v.object({ name: text, level: number, xp: number, from: number, next: v.nullable(number) }),
  ),
});
const keptSchema = v.array(v.object({ campaign: text, standings: v.array(standingSchema) }));

const kept = deviceValue<{ campaign: string; standings: Standing[] }[]>("party.standings", [], (value) =>
  v.is(keptSchema, value),
);

/** The standings as this device last saw them, to show while a long ledger loads. Nothing is worked out from them. */
export function lastStandings(campaignId: string): Standing[] | undefined {
  return kept.value.find(({ campaign }) => campaign === campaignId)?.standings;
}

export function keepStandings(campaignId: string, standings: Standing[]): void {
  if (JSON.stringify(standings) === JSON.stringify(lastStandings(campaignId))) return;
  const others = kept.value.filter(({ campaign }) => campaign !== campaignId && campaigns.get(campaign));
  kept.value = [...others, { campaign: campaignId, standings }];
}
