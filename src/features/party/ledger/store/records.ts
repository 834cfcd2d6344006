import { collection } from "#data/index.ts";
import { characterKind } from "#features/party/characters/model/character.ts";
import { levelUpKind } from "#features/party/characters/model/levelUp.ts";
import { entryKind } from "#features/party/ledger/model/entry.ts";
import { gameSessionKind } from "#features/party/sessions/model/gameSession.ts";

// The parent of each of these is a campaign.
export const characters = collection(characterKind);
export const gameSessions = collection(gameSessionKind);
export const entries = collection(entryKind);
/** Acknowledged level-ups, under the ids that the replay gives them. */
export const levelUpNotes = collection(levelUpKind);
