import { campaignKind } from "#features/party/campaigns/model/campaign.ts";
import { characterKind } from "#features/party/characters/model/character.ts";
import { entryKind } from "#features/party/ledger/model/entry.ts";
import { gameSessionKind } from "#features/party/sessions/model/gameSession.ts";
import { recordOf } from "./records.ts";

/** A campaign's records: `sessions` holds each weekly game session's awards, which go to everybody. */
export function campaignRecords(party, sessions = [], campaign = {}) {
  const parent = "campaign";
  const characters = Object.entries(party).map(([name, fields]) => ({
    ...{ name, classes: ["Fighter"], bonusPercent: 0, share: 1 },
    ...fields,
  }));
  const records = characters.map((character) => recordOf(characterKind, character, { parent }));
  const present = records.map(({ id }) => id);
  const to = characters.map(({ share, bonusPercent, classes }, at) => [
    present[at],
    share,
    bonusPercent,
    classes.length,
  ]);
  const played = sessions.flatMap((awards, week) => {
    const day = new Date(Date.UTC(2025, 0, 1 + 7 * (week - sessions.length))).toISOString().slice(0, 10);
    const session = recordOf(gameSessionKind, { day, present, absent: [] }, { parent });
    const award = {
      type: "award",
      session: session.id,
      to,
      shares: "by-head",
      rounding: "down",
      oneLevelCap: true,
    };
    return [session, ...awards.map((xp) => recordOf(entryKind, { ...award, xp }, { parent }))];
  });
  return [
    recordOf(campaignKind, { name: "The Sunken Abbey", ruleset: "bx", ...campaign }, { id: parent }),
    ...records,
    ...played,
  ];
}
