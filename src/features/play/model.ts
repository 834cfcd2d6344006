// The pure part of index.ts, for other features' models.
export { listings } from "./table/model/listings.ts";
