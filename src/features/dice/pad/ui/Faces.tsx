import { computed, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { faceLabels, type Shape } from "#core/dice/shape.ts";
import { lastCounts } from "#features/dice/pad/store/lastShape.ts";
import { padBlocks, padCounts } from "#features/dice/pad/store/pad.ts";
import { recordThrow } from "#features/dice/pad/store/rolls.ts";
import { lastRolls } from "#features/dice/rolls/model/lastRolls.ts";
import { tapHandlers } from "./taps.ts";

const COLUMNS: Record<number, number> = { 2: 2, 3: 3, 4: 2, 6: 3, 7: 4, 8: 4, 9: 3, 12: 4, 16: 4 };

export const columnsFor = ({ sides }: Shape): number => COLUMNS[sides] ?? 5;

export const shownCounts = computed(() => padCounts.value ?? lastCounts.value);

const latestFace = computed(() => padCounts.value && lastRolls(padBlocks(), 1)[0]);

const handlers = tapHandlers((button) => {
  // The highlight moving shows a tap. Where it stays put, the button pulses.
  const pulses = button.className !== "" && !matchMedia("(prefers-reduced-motion)").matches;
  recordThrow(Number(button.value));
  if (pulses) button.animate({ scale: [0.88, 1] }, 140);
});

/** Its count and highlight are signals bound to attributes, so that a tap renders no component. */
function Face({ face, label }: { face: number; label: string }): JSX.Element {
  const count = useComputed(() => shownCounts.value?.[face - 1]);
  const look = useComputed(() => (latestFace.value === face ? "primary" : ""));
  return (
    <button type="button" value={face} aria-label={label} class={look}>
      {label}
      <small aria-hidden="true" data-count={count} />
    </button>
  );
}

export function Faces({ shape }: { shape: Shape }): JSX.Element {
  return (
    <div class="pad-faces" data-holds-still style={{ "--columns": columnsFor(shape) }} {...handlers}>
      {faceLabels(shape).map((label, index) => (
        <Face key={index} face={index + 1} label={label} />
      ))}
    </div>
  );
}
