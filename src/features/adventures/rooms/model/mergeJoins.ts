import type { Row } from "#core/records/kind.ts";
import type { Join } from "#features/adventures/library/model/adventure.ts";

/** Makes one join of those that several devices made between two rooms. It is secret or one-way if any of them is. */
export function mergeJoins(joins: readonly Row<Join>[]): Row<Join>[] {
  const merged = new Map<string, Row<Join>>();
  for (const join of joins) {
    const ends = `${join.from}>${join.to}`;
    const known = merged.get(ends) ?? join;
    merged.set(ends, {
      ...known,
      ...(join.secret && { secret: true }),
      ...(join.oneWay && { oneWay: true }),
    });
  }
  return [...merged.values()];
}
