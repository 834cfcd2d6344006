import { collection } from "#data/index.ts";
import { entryKind } from "#features/party/ledger/model/entry.ts";

// Filed under a campaign. Apart from the actions, which need the ledger that is replayed from these.
export const entries = collection(entryKind);
