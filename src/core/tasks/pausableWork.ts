/** Long work that yields wherever it can be paused, so that a screen can run it in slices. */
export type PausableWork<T> = Generator<void, T, void>;

export function runToEnd<T>(steps: PausableWork<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

const SLICE_MILLISECONDS = 12;

/** Runs on until the work is done or a frame is due. `now` gives the time in milliseconds. */
export function runSlice<T>(steps: PausableWork<T>, now: () => number): IteratorResult<void, T> {
  const end = now() + SLICE_MILLISECONDS;
  for (;;) {
    const step = steps.next();
    if (step.done || now() >= end) return step;
  }
}
