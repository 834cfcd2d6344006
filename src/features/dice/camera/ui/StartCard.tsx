import type { ComponentChildren, JSX } from "preact";
import { FAULTS } from "#features/dice/camera/model/wording.ts";
import { fault, isStarting, startCamera } from "#features/dice/camera/store/camera.ts";
import { allowSounds } from "./sounds.ts";

function start(): void {
  allowSounds();
  void startCamera();
}

/** Stands where the picture will be. It says how to place the phone, or why there is no picture. */
export function StartCard({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class={fault.value ? "camera-start callout" : "camera-start card"}>
      {fault.value ? (
        <p role="alert">
          {FAULTS[fault.value]} You can tally by tapping, here or on <a href="#/dice">the pad</a>.
        </p>
      ) : (
        <p>{children}</p>
      )}
      <button type="button" class="primary" disabled={isStarting.value} onClick={start}>
        Start camera
      </button>
    </div>
  );
}
