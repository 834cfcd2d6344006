import { useEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { type PausableWork, runSlice } from "#core/tasks/pausableWork.ts";

/**
 * Runs long work a slice at a time, so that the page keeps answering. Gives the last result, which is
 * undefined at first, and whether newer work is still under way. If `eager`, the first slice runs before the paint.
 */
export function usePausableWork<T>(
  start: () => PausableWork<T>,
  inputs: readonly unknown[],
  eager = true,
): [result: T | undefined, busy: boolean] {
  const result = useRef<T | undefined>(undefined);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const work = useMemo(() => {
    const steps = start();
    const running = {
      busy: true,
      slice(): void {
        const step = runSlice(steps, () => performance.now());
        if (step.done) result.current = step.value;
        running.busy = !step.done;
      },
    };
    if (eager) running.slice();
    return running;
  }, inputs);
  useEffect(() => {
    const next = (): void => {
      work.slice();
      if (work.busy) timer = setTimeout(next);
      else redraw();
    };
    let timer = work.busy ? setTimeout(next) : undefined;
    return () => clearTimeout(timer);
  }, [work]);
  return [result.current, work.busy];
}
