import { useEffect } from "preact/hooks";

/** Keeps the screen on while the component is shown, where the browser can. */
export function useWakeLock(): void {
  useEffect(() => {
    let isShown = true;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go whenever the page is hidden.
    const request = (): void => {
      if (document.hidden) return;
      lock = navigator.wakeLock?.request("screen").catch(() => {
        // Safari grants a first lock only during a tap.
        if (isShown) addEventListener("pointerup", request, { once: true });
        return undefined;
      });
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      isShown = false;
      removeEventListener("pointerup", request);
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
