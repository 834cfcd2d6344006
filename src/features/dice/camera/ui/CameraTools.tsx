import type { ComponentChildren, JSX } from "preact";
import {
  cameraIds,
  isTorchOn,
  stopCamera,
  stream,
  switchCamera,
  toggleTorch,
} from "#features/dice/camera/store/camera.ts";
import { couldNotKeepPictures } from "#features/dice/camera/store/photos.ts";

export function CameraTools({ children }: { children: ComponentChildren }): JSX.Element {
  const isOn = stream.value !== null;
  return (
    <div class="camera-tools fields">
      {couldNotKeepPictures.value && (
        <p class="error" role="alert">
          Pictures and what was learned could not be stored. The device may be full.
        </p>
      )}
      {isOn && isTorchOn.value !== undefined && (
        <button type="button" aria-pressed={isTorchOn.value} onClick={toggleTorch}>
          Torch
        </button>
      )}
      {isOn && cameraIds.value.length > 1 && (
        <button type="button" onClick={switchCamera}>
          Switch camera
        </button>
      )}
      {isOn && (
        <button type="button" onClick={() => stopCamera()}>
          Stop camera
        </button>
      )}
      {children}
    </div>
  );
}
