import { collection } from "#data/index.ts";
import { gameSessionKind } from "#features/party/sessions/model/gameSession.ts";

// Filed under a campaign. Apart from the actions, which need the ledger that is replayed from these.
export const gameSessions = collection(gameSessionKind);
