import { expect, test } from "vitest";
import { devices } from "./features/devices.ts";
import { FEATURES } from "./features/index.ts";
import { play } from "./history/play.ts";
import { randomSteps, shortestTelling } from "./history/search.ts";

/** `LAW_HISTORIES=500` searches further, and `LAW_SEED` starts elsewhere. */
const HISTORIES = Number(process.env.LAW_HISTORIES ?? 15);
const FIRST_SEED = Number(process.env.LAW_SEED ?? 1);
const STEPS = 40;

// Acts on one feature meet each other far more often than acts on all of them.
const mixes = [...FEATURES.map((feature) => [feature.name, [feature]]), ["every feature", FEATURES]];

test.each(mixes)(
  "the five laws hold in random histories of %s on three devices",
  async (_name, chosen) => {
    const features = [devices, ...chosen];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + HISTORIES; seed++) {
      const steps = randomSteps(features, seed, STEPS);
      const outcome = await play(features, steps);
      if (outcome.fault) expect.fail(`LAW_SEED=${seed}\n${await shortestTelling(features, steps, outcome)}`);
    }
  },
  60_000 + HISTORIES * 5000,
);
