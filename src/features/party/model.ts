// The pure part of index.ts, for other features' models.
export { listings } from "./campaigns/model/listings.ts";
export type { SessionReport } from "./sessions/model/sessionReport.ts";
