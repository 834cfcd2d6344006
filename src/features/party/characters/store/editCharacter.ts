import { batch } from "@preact/signals";
import type { Row } from "#core/records/kind.ts";
import { dayOf } from "#core/text/day.ts";
import type { Character } from "#features/party/characters/model/character.ts";
import { entries } from "#features/party/ledger/store/collections.ts";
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
