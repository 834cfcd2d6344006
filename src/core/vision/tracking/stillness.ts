import type { Frame } from "./frame.ts";

const REST_MILLISECONDS = 200;
/** On a slow device, two frames this far apart must do. */
const LONG_MILLISECONDS = 330;
/** A camera that stalls in mid-roll also shows a still picture, so repeats of one frame prove much less. */
const REPEATS = 7;

export interface Stillness {
  /** Starts counting from this frame. */
  restart(frame: Frame): void;
  /** Counts a frame in which nothing moved. True once, when that has lasted long enough to be a rest. */
  settles(frame: Frame): boolean;
  isSettled(): boolean;
}

export function createStillness(): Stillness {
  let [since, frames, freshFrames, isSettled] = [0, 0, 0, false];
  return {
    restart({ time }) {
      [since, frames, freshFrames, isSettled] = [time, 0, 0, false];
    },
    settles({ time, isFresh }) {
      if (isSettled) return false;
      frames++;
      if (isFresh) freshFrames++;
      const elapsed = time - since;
      isSettled =
        (freshFrames >= 2 && elapsed >= REST_MILLISECONDS) ||
        ((freshFrames >= 1 || frames >= REPEATS) && elapsed >= LONG_MILLISECONDS);
      return isSettled;
    },
    isSettled: () => isSettled,
  };
}
