import type { Listing } from "#core/records/listing.ts";

export const listings: Listing[] = [];
