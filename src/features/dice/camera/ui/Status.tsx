import type { ComponentChildren, JSX } from "preact";
import { WARNINGS } from "#features/dice/camera/model/wording.ts";
import { warning } from "#features/dice/camera/store/watching.ts";

/** What to do next, with any warning about the picture, beside the button that goes with it. */
export function Status({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="camera-status spread">
      <p aria-live="polite">
        {warning.value && <strong class="error">{WARNINGS[warning.value]} </strong>}
        {text}
      </p>
      {children}
    </div>
  );
}
