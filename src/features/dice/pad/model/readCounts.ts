import { MAX_TYPED_COUNT } from "#core/dice/rollBlock.ts";
import { readNumber } from "#core/text/readNumber.ts";

/** A paper tally's counts, with a message for each face that cannot be read. A blank is none. */
export function readCounts(typed: readonly string[]): { counts: number[]; errors: (string | null)[] } {
  const readings = typed.map((text) => readNumber(text.trim() || "0", { max: MAX_TYPED_COUNT }));
  return {
    counts: readings.map((reading) => (reading.ok ? reading.value : 0)),
    errors: readings.map((reading) => (reading.ok ? null : reading.message)),
  };
}
