import { type Listing, listing } from "#core/records/listing.ts";
import { choiceKind, gridLineKind, houseWeaponKind, pinKind, rulingKind } from "./records.ts";

export const listings: Listing[] = [
  listing(houseWeaponKind, "house weapon", "house weapons", (weapon) => weapon.name),
  listing(rulingKind, "ruling", "rulings", (ruling) => ruling.title),
  listing(gridLineKind, "line of the grid", "lines of the grid", (line) => line.name),
  listing(pinKind, "pinned rule", "pinned rules"),
  listing(choiceKind, "choice of rules", "choices of rules"),
];
