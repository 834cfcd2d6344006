import type { Row } from "#core/records/kind.ts";
import type { Patch } from "#core/records/row.ts";
import type { Character } from "#features/party/characters/model/character.ts";
import { characters } from "#features/party/ledger/store/records.ts";
import { type Undo, updateWithUndo } from "#features/party/shared/store/undoable.ts";

/** Gives the character's id. */
export function addCharacter(campaignId: string, character: Character): string {
  return characters.add(character, { parent: campaignId });
}

export function changeCharacter(character: Row<Character>, patch: Patch<Character>): Undo {
  return updateWithUndo(characters, character, patch);
}

export function deleteCharacter(id: string): Undo {
  return characters.remove(id);
}
