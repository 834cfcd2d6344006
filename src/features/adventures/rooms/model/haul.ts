import { type Find, isCounted } from "#formats/treasure/find.ts";
import type { MarkedRoom } from "./markedKey.ts";

/** What the party takes from a room: its treasure as counted and corrected, and its magic items. */
export function haulOf({ finds, magic }: MarkedRoom): Find[] {
  const taken = finds.flatMap(({ find, gp, correction }): Find[] => {
    if (correction)
      return gp > 0
        ? [{ ...find, kind: "item", gp, count: find.name ? find.count : 1, name: find.name || "Coins" }]
        : [];
    return gp > 0 || (find.kind === "unvalued" && !magic.some(({ text }) => text.includes(find.name)))
      ? [find]
      : [];
  });
  const items = magic
    .filter(
      ({ text }) => !taken.some((find) => isCounted(find) && find.name !== "" && text.includes(find.name)),
    )
    .map(({ text, count }): Find => {
      const name = count > 1 ? text.replace(/^\w+ /, "") : text;
      return { kind: "unvalued", text, name, count, gp: 0, times: 1, average: false, start: 0, end: 0 };
    });
  return [...taken, ...items];
}
