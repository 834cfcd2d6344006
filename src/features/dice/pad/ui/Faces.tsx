import type { JSX } from "preact";
import { faceLabels, type Shape } from "#core/dice/shape.ts";
import { tapFace } from "./tapFeedback.ts";
import { tapHandlers } from "./taps.ts";

const COLUMNS: Record<number, number> = { 2: 2, 3: 3, 4: 2, 6: 3, 7: 4, 8: 4, 9: 3, 12: 4, 16: 4 };

const handlers = tapHandlers((button) => {
  // The highlight moving shows a tap. Where it stays put, the button pulses.
  const pulses = button.className !== "" && !matchMedia("(prefers-reduced-motion)").matches;
  tapFace(Number(button.value));
  if (pulses) button.animate({ scale: [0.88, 1] }, 140);
});

interface FacesProps {
  shape: Shape;
  counts?: readonly number[];
  /** The face rolled last. */
  latest?: number;
}

export function Faces({ shape, counts, latest }: FacesProps): JSX.Element {
  return (
    <div class="pad-faces" style={{ "--columns": COLUMNS[shape.sides] ?? 5 }} {...handlers}>
      {faceLabels(shape).map((label, index) => (
        <button
          key={index}
          type="button"
          value={index + 1}
          aria-label={label}
          class={index + 1 === latest ? "primary" : ""}
        >
          {label}
          {counts && <small aria-hidden="true" data-count={counts[index]} />}
        </button>
      ))}
    </div>
  );
}
