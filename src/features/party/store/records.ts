import { collection } from "../../../storage/collection.ts";
import { characterKind } from "../model/character.ts";
import { entryKind } from "../model/entry.ts";
import { gameSessionKind } from "../model/gameSession.ts";
import { levelUpKind } from "../model/levelUp.ts";

// The parent of each of these is a campaign.
export const characters = collection(characterKind);
export const gameSessions = collection(gameSessionKind);
export const entries = collection(entryKind);
/** Acknowledged level-ups, under the ids that the replay gives them. */
export const levelUpNotes = collection(levelUpKind);
