import { type AwardRequest, treasurePart } from "#features/party/awards/model/award.ts";
import { rulesOf } from "#features/party/campaigns/model/rules.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import type { CountedHaul } from "./loot.ts";

/**
 * The one award for bringing hauls home, or null where they earn no XP. Its id comes from the oldest of them,
 * so two devices that bring the same treasure home make the same award.
 */
export function homecomingAward(ledger: Ledger, hauls: readonly CountedHaul[]): AwardRequest | null {
  const { xpPerGp } = rulesOf(ledger.campaign);
  const due = hauls.filter(({ place }) => place !== "home");
  const parts = due.map(({ id, label, gp }) => ({ ...treasurePart(label, gp, xpPerGp), haul: id }));
  if (!parts.some(({ xp }) => xp > 0)) return null;
  const taken = new Set(ledger.entries.map(({ id }) => id));
  let count = 1;
  while (taken.has(`${due[0]?.id}.home.${count}`)) count++;
  return { id: `${due[0]?.id}.home.${count}`, parts, label: "Back in town" };
}
