/** Long work that yields wherever it can be paused, so that a screen can run it in slices. */
export type PausableWork<T> = Generator<void, T, void>;

export function runToEnd<T>(steps: PausableWork<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
