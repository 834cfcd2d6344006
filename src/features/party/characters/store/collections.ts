import { collection } from "#data/index.ts";
import { characterKind } from "#features/party/characters/model/character.ts";
import { levelUpKind } from "#features/party/characters/model/levelUp.ts";

// Filed under a campaign. Apart from the actions, which need the ledger that is replayed from these.
export const characters = collection(characterKind);
/** Acknowledged level-ups. */
export const levelUpNotes = collection(levelUpKind);
