import { MAX_TYPED_COUNT } from "#core/dice/rollBlock.ts";
import { type FormReading, formReader } from "#core/text/formReader.ts";

/** What is typed for each face, by its index. */
export type CountsDraft = Record<number, string>;

/** A paper tally's counts. A blank is none. */
export function readCounts(draft: CountsDraft): FormReading<CountsDraft, number[]> {
  const read = formReader(draft);
  const counts = Object.keys(draft).map((index) => read.number(Number(index), { max: MAX_TYPED_COUNT }, 0));
  read.check(0, counts.some(Boolean), "Enter at least one count.");
  return read.result(counts);
}
