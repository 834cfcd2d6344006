import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Frame, within } from "../model/graph/drawing.ts";
import type { Point } from "../model/graph/layout.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_KEYS: Record<string, number> = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };
/** A finger that has moved this far is dragging, not tapping. */
const DRAG_PIXELS = 8;

interface PanZoom {
  view: Frame;
  /** Moves the view by some units of the picture, and magnifies it. */
  move: (dx: number, dy: number, zoom?: number) => void;
  setView: (view: Frame) => void;
  handlers: JSX.IntrinsicElements["svg"];
}

/** Dragging, pinching, the wheel with Ctrl, the arrow keys, + and −, over a picture whose bounds are `whole`. */
export function usePanZoom(whole: Frame, initial: Frame): PanZoom {
  const [view, setView] = useState(initial);
  const { current: touch } = useRef({ fingers: new Map<number, Point>(), travelled: 0 });

  function move(dx: number, dy: number, zoom = 1): void {
    setView(({ x, y, width, height }) => {
      const scale = Math.max(
        120 / width,
        Math.min(1 / zoom, (2 * Math.max(whole.width, whole.height)) / width),
      );
      return {
        x: within(x + dx, whole.x, whole.width),
        y: within(y + dy, whole.y, whole.height),
        width: width * scale,
        height: height * scale,
      };
    });
  }

  const lift = (event: PointerEvent): void => void touch.fingers.delete(event.pointerId);
  const handlers: PanZoom["handlers"] = {
    onPointerDown({ pointerId, clientX, clientY }) {
      if (touch.fingers.size === 0) touch.travelled = 0;
      touch.fingers.set(pointerId, { x: clientX, y: clientY });
    },
    onPointerMove({ pointerId, clientX: x, clientY: y, currentTarget }) {
      const from = touch.fingers.get(pointerId);
      if (!from) return;
      const other = [...touch.fingers.values()].find((finger) => finger !== from);
      const spread = (point: Point): number =>
        (other && Math.hypot(point.x - other.x, point.y - other.y)) || 1;
      const pixels = (currentTarget.getScreenCTM()?.a ?? 1) * touch.fingers.size;
      touch.travelled += Math.hypot(x - from.x, y - from.y);
      touch.fingers.set(pointerId, { x, y });
      move((from.x - x) / pixels, (from.y - y) / pixels, spread({ x, y }) / spread(from));
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerLeave: lift,
    onDragStart: (event) => event.preventDefault(),
    onClick(event) {
      if (event.detail > 0 && touch.travelled > DRAG_PIXELS) event.preventDefault();
    },
    onWheel(event) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      move(0, 0, 0.995 ** event.deltaY);
    },
    onKeyDown(event) {
      const [dx, dy] = ARROWS[event.key] ?? [0, 0];
      if (event.ctrlKey || event.metaKey || event.altKey || !(dx || dy || ZOOM_KEYS[event.key])) return;
      event.preventDefault();
      move((dx * view.width) / 6, (dy * view.width) / 6, ZOOM_KEYS[event.key]);
    },
  };
  return { view, move, setView, handlers };
}
