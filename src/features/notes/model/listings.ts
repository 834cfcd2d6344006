import { type Listing, listing } from "#core/records/listing.ts";
import { noteKind, titleOf } from "./note.ts";

export const listings: Listing[] = [
  listing(noteKind, "note", "notes", titleOf, {
    attachedTo: ({ campaign }) => campaign && `campaign/${campaign}`,
  }),
];
