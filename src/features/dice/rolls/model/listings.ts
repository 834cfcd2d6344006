import { type Listing, listing } from "#core/records/listing.ts";
import { formatDay } from "#core/text/format.ts";
import { blockOf, chunkKind } from "./chunk.ts";
import { dieKind, seriesKind } from "./die.ts";

export const listings: Listing[] = [
  listing(dieKind, "die", "dice", (die) => die.name, { handed: true }),
  listing(seriesKind, "series", "series", (series) => `Rolls of ${formatDay(series.date)}`),
  listing(chunkKind, "run of rolls", "rolls", undefined, { count: (chunk) => blockOf(chunk).size }),
];
