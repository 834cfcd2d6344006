import { type AwardRequest, treasurePart } from "#features/party/awards/model/award.ts";
import { rulesOf } from "#features/party/campaigns/model/rules.ts";
import type { AwardPart } from "#features/party/ledger/model/entry.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { haulKey } from "./kinds.ts";
import type { CountedHaul } from "./loot.ts";

/** An award's parts for those of some hauls that are not home yet. */
export function haulParts(ledger: Ledger, hauls: readonly CountedHaul[]): AwardPart[] {
  const { xpPerGp } = rulesOf(ledger.campaign);
  const due = hauls.filter(({ place }) => place !== "home");
  return due.map((haul) => ({ ...treasurePart(haul.label, haul.gp, xpPerGp), haul: haulKey(haul) }));
}

/** The one award for bringing hauls home, or null where they earn no XP. */
export function homecomingAward(ledger: Ledger, hauls: readonly CountedHaul[]): AwardRequest | null {
  const parts = haulParts(ledger, hauls);
  return parts.some(({ xp }) => xp > 0) ? { parts, label: "Back in town" } : null;
}
