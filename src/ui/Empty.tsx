import type { ComponentChildren, JSX } from "preact";

/** Line drawings on a square of 48 units. */
const DRAWINGS = {
  book: "M24 14c-5-4-11-4-17-3v25c6-1 12-1 17 3 5-4 11-4 17-3V11c-6-1-12-1-17 3zM24 14v25M12 18c2 0 5 0 7 1M12 24c2 0 5 0 7 1M29 19c2-1 5-1 7-1M29 25c2-1 5-1 7-1",
  chest: "M8 23h32v15H8zM8 23c0-8 3-12 8-12h16c5 0 8 4 8 12M15 11v27M33 11v27M21 20h6v8h-6z",
  dice: "M7 21l15-4 4 15-15 4zM13 25h.01M17 27h.01M21 28h.01M33 10l9 7-3 11-11 1-4-11zM33 15l4 8-9 .5z",
  map: "M7 13l11-3 12 3 11-3v25l-11 3-12-3-11 3zM18 10v25M30 13v25M11 30c3-6 8 0 12-6M33 18l4 4M37 18l-4 4",
  quill: "M39 8C26 9 18 17 16 30c11-1 20-9 23-22zM11 38l19-21M9 41h22M24 23h7",
  shield: "M24 8l14 4v12c0 8-6 14-14 17-8-3-14-9-14-17V12zM24 8v33M10 22h28",
};

/** What an empty screen says to do first, under a small drawing. */
export function Empty({
  drawing,
  children,
}: {
  drawing: keyof typeof DRAWINGS;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <p class="empty">
      <svg class="drawing" viewBox="0 0 48 48" aria-hidden="true">
        <path d={DRAWINGS[drawing]} />
      </svg>
      {children}
    </p>
  );
}
