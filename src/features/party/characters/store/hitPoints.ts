import { type Undo, updateWithUndo } from "#data/index.ts";
import type { HitPointRoll } from "#features/party/characters/model/character.ts";
import { afterRoll } from "#features/party/characters/model/hitPointRolls.ts";
import { hitPointsOf } from "#features/party/characters/model/hitPoints.ts";
import type { Account } from "#features/party/ledger/model/account.ts";
import { ledgerOf } from "#features/party/ledger/store/ledger.ts";
import { characters } from "./collections.ts";

/** Gives the wounds that were really added, as healing stops at none. */
function addWounds(id: string, more: number): number {
  const { baseHitPoints, wounds = 0 } = characters.get(id) ?? {};
  if (baseHitPoints === undefined) return 0;
  const after = Math.max(0, wounds + more);
  characters.update(id, { wounds: after || undefined });
  return after - wounds;
}

/**
 * Damage is negative, and healing stops at the most. It does nothing to a character without hit points.
 * The undo gives back this change alone, whatever others came after it.
 */
export function changeHitPoints(characterId: string, by: number): Undo {
  let added = addWounds(characterId, -by);
  return () => {
    addWounds(characterId, -added);
    added = 0;
  };
}

/** Sets the hit points that a character has now, once the ledger has loaded. */
export function setHitPoints(characterId: string, now: number): Undo {
  const campaignId = characters.get(characterId)?.parent;
  const account = campaignId && ledgerOf(campaignId)?.state.accounts.get(characterId);
  const before = account ? hitPointsOf(account) : undefined;
  return changeHitPoints(characterId, before ? now - before.now : 0);
}

export function takeHitPointRoll(account: Account, roll: HitPointRoll, mostBefore?: number): Undo {
  return updateWithUndo(characters, account.character.id, afterRoll(account, roll, mostBefore));
}
