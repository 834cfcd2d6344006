import type { Listing } from "#core/records/listing.ts";
import { fightListings } from "#features/play/fights/model/kinds.ts";

export const listings: Listing[] = [...fightListings];
