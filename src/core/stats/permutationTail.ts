import { seededRandom } from "./seededRandom.ts";
import { sum } from "./sum.ts";

const SHUFFLES = 999;

/** The chance that dealing the values at random into groups of these sizes sets their means as far apart. */
export function permutationTail(groups: readonly (readonly number[])[]): number {
  const values = groups.flat();
  const random = seededRandom(1);

  // The sum of squares between groups, but for a term that no shuffle changes.
  function spread(): number {
    let end = 0;
    const ofGroups = groups.map(({ length }) => {
      end += length;
      return sum(values.slice(end - length, end)) ** 2 / length;
    });
    return sum(ofGroups);
  }

  // The same groups in another order must tie, whatever the rounding.
  const observed = spread() * (1 - 1e-9);
  let asFar = 1;
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    for (let last = values.length - 1; last > 0; last--) {
      const other = Math.floor(random() * (last + 1));
      [values[last], values[other]] = [values[other] ?? 0, values[last] ?? 0];
    }
    if (spread() >= observed) asFar++;
  }
  return asFar / (SHUFFLES + 1);
}
