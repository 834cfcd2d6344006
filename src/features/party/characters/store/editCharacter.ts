import { batch } from "@preact/signals";
import type { Row } from "#core/records/kind.ts";
import { dayOf } from "#core/text/day.ts";
import type { Character } from "#features/party/characters/model/character.ts";
import { rolledHitPoints } from "#features/party/characters/model/hitPoints.ts";
import { baseCoinsFor } from "#features/party/characters/model/ownCoins.ts";
import type { CharacterSheet } from "#features/party/characters/model/sheetDraft.ts";
import { entries } from "#features/party/ledger/store/collections.ts";
import { ledgerOf } from "#features/party/ledger/store/ledger.ts";
import { payments } from "#features/party/loot/store/loot.ts";
import { type Undo, undoAll } from "#features/party/shared/store/undoable.ts";
import { changeCharacter } from "./characters.ts";

/** Stores an edit. With `keptXp`, a ledger entry holds the total there through a change of class. */
export function editCharacter(character: Row<Character>, edit: Character, keptXp?: number): Undo {
  return batch(() => {
    const undo = changeCharacter(character, edit);
    if (keptXp === undefined) return undo;
    const id = entries.add(
      { type: "set", xp: keptXp, characters: [character.id], day: dayOf(), label: "Change of class" },
      { parent: character.parent },
    );
    return undoAll([undo, () => entries.remove(id)]);
  });
}

/** Stores the whole form, once the ledger and the payments have loaded. */
export function saveSheet(old: Row<Character>, sheet: CharacterSheet, keptXp?: number): Undo {
  const { character, mostHitPoints, coins } = sheet;
  return batch(() => {
    const undo = editCharacter(old, character, keptXp);
    // The edit may have moved levels, and with them the rolls that count.
    const account = ledgerOf(old.parent)?.state.accounts.get(old.id);
    const figures = changeCharacter(old, {
      baseHitPoints: mostHitPoints && mostHitPoints - (account ? rolledHitPoints(account) : 0),
      ...(coins && { baseCoins: baseCoinsFor(old.id, coins, payments.rows(old.parent)) }),
    });
    return undoAll([undo, figures]);
  });
}
