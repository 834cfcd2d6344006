import { collection } from "../../../storage/collection.ts";
import { MAX_NAME_LENGTH, type Ruling, rulingKind } from "../model/records.ts";

export const rulings = collection(rulingKind);

/** Gives the new ruling's id. A title that is too long is cut short, and an empty one is filled in. */
export function addRuling({ title, text }: Ruling): string {
  return rulings.add({ title: title.trim().slice(0, MAX_NAME_LENGTH) || "Ruling", text });
}

export function rulingAddress(id: string): string {
  return `#/rules/ruling/${encodeURIComponent(id)}`;
}
