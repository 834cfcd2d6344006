import type { ComponentChildren, JSX } from "preact";
import type { Shape } from "#core/dice/shape.ts";
import { REMOVED } from "#features/dice/rolls/model/chunk.ts";
import { Sheet } from "#ui/Sheet.tsx";
import { FaceButtons } from "./FaceButtons.tsx";

interface FaceSheetProps {
  title: string;
  shape: Shape;
  face?: number;
  /** The words of the button that picks REMOVED, if there is to be one. */
  removal?: string;
  onPick: (face: number) => void;
  onClose: () => void;
  /** The picture. */
  children?: ComponentChildren;
}

/** Asks which face a picture shows. */
export function FaceSheet({
  title,
  shape,
  face,
  removal,
  onPick,
  onClose,
  children,
}: FaceSheetProps): JSX.Element {
  function pick(picked: number): void {
    onClose();
    onPick(picked);
  }
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <div class="camera-choices">
        <FaceButtons shape={shape} chosen={face} onPick={pick} />
      </div>
      {removal && (
        <button type="button" onClick={() => pick(REMOVED)}>
          {removal}
        </button>
      )}
    </Sheet>
  );
}
