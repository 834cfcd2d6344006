import { type Taken, takenFrom } from "#formats/treasure/row.ts";
import { type RoomRow, rowsOf } from "./corrections.ts";
import type { MarkedRoom } from "./markedKey.ts";

/** "Potion of healing" mentions "a potion". */
function mentions(text: string, name: string): boolean {
  return text.toLowerCase().includes(name.toLowerCase().replace(/^an? /, ""));
}

/** What the party takes from a room: its treasure as counted and corrected, and its magic items. */
export function haulOf(room: MarkedRoom): Taken[] {
  const { magic, values } = room;
  const nameOf = ({ row, found }: RoomRow): string =>
    found?.find.name ?? (row.kind === "item" ? row.name : "");
  // A magic item may be a row as well. The row stands for it once it has a value or a correction.
  const speaksForItself = ({ found, corrected }: RoomRow): boolean =>
    corrected || found?.find.kind !== "unvalued";
  const rows = rowsOf(room).filter(
    (listed) => speaksForItself(listed) || !magic.some(({ text }) => mentions(text, nameOf(listed))),
  );
  const names = rows.filter(speaksForItself).map(nameOf).filter(Boolean);
  const items = magic
    .filter(({ text }) => !names.some((name) => mentions(text, name)))
    .map(({ text, count }): Taken => {
      const name = count > 1 ? text.replace(/^\w+ /, "") : text;
      return { kind: "unvalued", text, name, count, gp: 0 };
    });
  return [
    ...takenFrom(
      rows.map(({ row }) => row),
      values,
    ),
    ...items,
  ];
}
