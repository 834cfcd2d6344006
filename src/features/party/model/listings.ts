import { type Listing, listing } from "../../../core/records/listing.ts";
import { formatDay } from "../../../core/text/format.ts";
import { campaignKind } from "./campaign.ts";
import { characterKind } from "./character.ts";
import { describeEntry } from "./describeEntry.ts";
import { entryKind } from "./entry.ts";
import { gameSessionKind } from "./gameSession.ts";
import { levelUpKind } from "./levelUp.ts";
import { lootListings } from "./loot/records.ts";

export const listings: Listing[] = [
  listing(campaignKind, "campaign", "campaigns", ({ name }) => name),
  listing(characterKind, "character", "characters", ({ name }) => name),
  listing(gameSessionKind, "game session", "game sessions", ({ day }) => `Game session of ${formatDay(day)}`),
  listing(entryKind, "ledger entry", "ledger entries", describeEntry),
  listing(levelUpKind, "level-up", "level-ups"),
  ...lootListings,
];
