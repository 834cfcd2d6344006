import { batch, signal } from "@preact/signals";
import { countsOf } from "#core/dice/rollBlock.ts";
import { faceLabel } from "#core/dice/shape.ts";
import { lastShape } from "#features/dice/pad/store/lastShape.ts";
import {
  openShape,
  padBlocks,
  padCheckpointReached,
  padDie,
  padOpened,
  padReady,
  padRolls,
  padRotation,
  padSeries,
} from "#features/dice/pad/store/pad.ts";
import { pendingPadRolls, recordRoll, stepRotation, undoLast } from "#features/dice/pad/store/rolls.ts";
import { toast } from "#ui/Toast.tsx";

const TAP_BUZZ = 12;
const CHECKPOINT_BUZZ = [120, 70, 120, 70, 240];

/** What a screen reader hears after a tap or an undo. */
export const spoken = signal("");

/** Stays until the next tap, since the user was watching the die. In a rotation the pad has moved on by then. */
export const checkpointNotice = signal<{ dieName: string; shownOn: string } | null>(null);

function tallyInWords(face: number): string {
  const die = padDie();
  return `${faceLabel(die, face)}, count ${countsOf(die.sides, padBlocks())[face - 1]}. Total ${padRolls()}.`;
}

function whenRollsAreIn(action: () => void): void {
  const pending = pendingPadRolls();
  if (pending) void pending.then(() => batch(action));
  else batch(action);
}

/** Acts at once, or in turn as soon as the die and its rolls are back. */
function whenOpen(action: () => void): void {
  if (padReady.peek()) whenRollsAreIn(action);
  else {
    void padOpened.then(() => {
      // In case the hint was out of date: a roll belongs to the kind of die that was shown.
      if (lastShape) openShape(lastShape);
      whenRollsAreIn(action);
    });
  }
}

export function tapFace(face: number): void {
  whenOpen(() => {
    recordRoll(face);
    const dieName = padDie().name;
    const reached = padCheckpointReached();
    const words = tallyInWords(face) + (reached ? " Checkpoint reached." : "");
    stepRotation(1);
    checkpointNotice.value = reached ? { dieName, shownOn: padDie().id } : null;
    spoken.value = padRotation().length > 0 ? `${words} Next: ${padDie().name}.` : words;
    navigator.vibrate?.(reached ? CHECKPOINT_BUZZ : TAP_BUZZ);
  });
}

export function undoTap(): void {
  whenOpen(() => {
    stepRotation(-1);
    const { face, putBack } = undoLast(padSeries()?.id ?? "");
    checkpointNotice.value = null;
    if (putBack) toast("Typed counts removed", putBack);
    else if (face) spoken.value = `Removed ${tallyInWords(face)}`;
    else {
      stepRotation(1);
      spoken.value = "Nothing to undo.";
    }
  });
}
