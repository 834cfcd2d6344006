// The pure part of index.ts, for other features' models.
export { listings } from "./campaigns/model/listings.ts";
export { describeLevelUp, type LevelUp } from "./characters/model/levelUp.ts";
export { describeStanding, standingOf } from "./characters/model/standing.ts";
export { describeEntry } from "./ledger/model/describeEntry.ts";
export type { Ledger } from "./ledger/model/ledger.ts";
export { PLACE_NAMES, paymentTitle } from "./loot/model/kinds.ts";
export { describeContents, type Loot } from "./loot/model/loot.ts";
export { describeGain } from "./loot/model/payments.ts";
export { describeChanges, summariseSession } from "./sessions/model/sessionSummary.ts";
export { findByAnyId } from "./shared/model/copies.ts";
