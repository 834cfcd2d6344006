/** Long enough for the frame to be drawn and shown, which a slow phone does with the same cores. */
const SHOWING_MILLISECONDS = 20;

/** Settles once the next frame is on the screen. A hidden tab paints nothing, hence the limit. */
export function afterPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve, SHOWING_MILLISECONDS));
    setTimeout(resolve, 100);
  });
}
