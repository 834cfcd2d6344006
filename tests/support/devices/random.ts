import { createHash } from "node:crypto";

/** The same choices for the same seed, which may be any text or number. */
export function seededRandom(seed) {
  let draws = 0;
  const below = (limit) => createHash("md5").update(`${seed}/${draws++}`).digest().readUInt32LE() % limit;
  return {
    below,
    between: (least, most) => least + below(most - least + 1),
    oneIn: (chances) => below(chances) === 0,
    /** Undefined where there is nothing to pick. */
    pick: (choices) => choices[below(choices.length || 1)],
  };
}
