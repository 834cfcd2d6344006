// The pure part of index.ts, for other features' models.
export { listings } from "./campaigns/model/listings.ts";
export { type Combatant, combatantsOf } from "./characters/model/combatant.ts";
export type { HitPoints } from "./characters/model/hitPoints.ts";
export type { SessionReport } from "./sessions/model/sessionReport.ts";
