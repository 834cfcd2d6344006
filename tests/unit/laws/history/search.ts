import { seededRandom } from "#tests/support/devices/random.ts";
import { DEVICE_NAMES, play } from "./play.ts";

/** Each step makes its choices from a seed of its own, so that the others can be dropped around it. */
export function randomSteps(features, seed, length) {
  const random = seededRandom(seed);
  const choices = features.flatMap((feature) =>
    Object.keys(feature.actions).flatMap((action) =>
      Array(feature.weights?.[action] ?? 1).fill({ feature, action }),
    ),
  );
  let device = 0;
  return Array.from({ length }, (_, index) => {
    // People do a few things on one device before they pick up another.
    if (random.oneIn(2)) device = random.below(DEVICE_NAMES.length);
    return { device, ...random.pick(choices), seed: `${seed}.${index}` };
  });
}

/** Drops steps for as long as the same law breaks without them, and tells what is left. */
export async function shortestTelling(features, steps, failure) {
  let [kept, shortest] = [steps, failure];
  for (const size of [8, 4, 2, 1, 1]) {
    for (let start = kept.length - size; start >= 0; start -= size) {
      const fewer = kept.toSpliced(start, size);
      const outcome = await play(features, fewer);
      if (outcome.fault && outcome.fault.law === failure.fault.law) [kept, shortest] = [fewer, outcome];
    }
  }
  const { log, fault } = shortest;
  return [...log, fault.law ? fault.message : fault.stack].join("\n");
}
