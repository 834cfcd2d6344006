// The pure part of index.ts, for other features' models.
export { listings } from "./rolls/model/listings.ts";
