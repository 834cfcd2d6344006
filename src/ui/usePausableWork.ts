import { useEffect, useMemo, useReducer, useRef } from "preact/hooks";
import type { PausableWork } from "#core/tasks/pausableWork.ts";

const SLICE_MILLISECONDS = 12;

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
        for (const end = performance.now() + SLICE_MILLISECONDS; running.busy && performance.now() < end; ) {
          const step = steps.next();
          if (step.done) result.current = step.value;
          running.busy = !step.done;
        }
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
