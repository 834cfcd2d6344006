import type { Origin } from "./chunk.ts";
import type { StoredRoll } from "./storedRolls.ts";

/** Where rolls were first recorded, in their order, with neighbours from one chunk together. */
export function originsOf(rolls: readonly StoredRoll[]): Origin[] {
  const origins: Origin[] = [];
  for (const { origin } of rolls) {
    const last = origins.at(-1);
    if (last?.chunk === origin.chunkId) last.positions.push(origin.position);
    else origins.push({ chunk: origin.chunkId, positions: [origin.position] });
  }
  return origins;
}
