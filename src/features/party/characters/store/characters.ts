import { batch } from "@preact/signals";
import type { Row } from "#core/records/kind.ts";
import type { Patch } from "#core/records/row.ts";
import type { ConflictChoice } from "#core/records/texts/conflict.ts";
import { removeTogether } from "#data/index.ts";
import type { Character } from "#features/party/characters/model/character.ts";
import { type Undo, updateWithUndo } from "#features/party/shared/store/undoable.ts";
import { characters } from "./collections.ts";

/** Reactive. It does not wait for the ledger. */
export function charactersOf(campaignId: string): readonly Row<Character>[] {
  return characters.rows(campaignId);
}

/** Gives the character's id. */
export function addCharacter(campaignId: string, character: Character): string {
  return characters.add(character, { parent: campaignId });
}

/** Adds them in one write. */
export function addCharacters(campaignId: string, party: readonly Character[]): Undo {
  const ids = batch(() => party.map((character) => addCharacter(campaignId, character)));
  return () => void removeTogether(ids.map((id) => [characters, id]));
}

export function chooseInCharacterNote(id: string, choice: ConflictChoice): void {
  characters.update(id, { conflicts: choice });
}

export function changeCharacter(character: Row<Character>, patch: Patch<Character>): Undo {
  return updateWithUndo(characters, character, patch);
}

export function deleteCharacter(id: string): Undo {
  return characters.remove(id);
}
