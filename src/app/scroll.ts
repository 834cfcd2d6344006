import { address } from "#ui/route.ts";

const MOST_FRAMES_WAITED = 20;

/** Each address keeps its scroll position. One not seen before starts at the top. */
export function keepScrollPositions(): void {
  const positions = new Map<string, number>();
  let shown = address.peek();
  address.subscribe((next) => {
    if (next === shown) return;
    const samePath = next.split("?")[0] === shown.split("?")[0];
    positions.set(shown, scrollY);
    shown = next;
    if (samePath) return;
    const target = positions.get(next) ?? 0;
    let frames = 0;
    // The screen may need a few frames to reach its full height.
    const restore = (): void => {
      if (shown !== next) return;
      scrollTo(0, target);
      if (scrollY < target - 1 && ++frames < MOST_FRAMES_WAITED) requestAnimationFrame(restore);
    };
    if (target === 0) restore();
    else requestAnimationFrame(restore);
  });
}
