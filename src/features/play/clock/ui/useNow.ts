import { useEffect, useReducer } from "preact/hooks";

const TICK_MILLISECONDS = 1000;

/** The time, redrawn while `isTicking`. It is read afresh rather than counted, since timers stop under a locked screen. */
export function useNow(isTicking: boolean): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    if (!isTicking) return;
    const timer = setInterval(() => redraw(), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [isTicking]);
  return Date.now();
}
