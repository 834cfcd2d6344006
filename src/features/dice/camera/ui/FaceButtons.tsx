import type { JSX } from "preact";
import { faceLabels, type Shape } from "#core/dice/shape.ts";
import { columnsFor } from "#features/dice/pad/ui/Faces.tsx";

interface FaceButtonsProps {
  shape: Shape;
  /** The face to highlight, such as the best guess. */
  chosen?: number;
  /** A word or mark under a face. */
  noteOf?: (face: number) => string | undefined;
  disabled?: boolean;
  onPick: (face: number) => void;
}

/** The faces, laid out as on the pad. */
export function FaceButtons({ shape, chosen, noteOf, disabled, onPick }: FaceButtonsProps): JSX.Element {
  return (
    <div class="pad-faces" style={{ "--columns": columnsFor(shape) }}>
      {faceLabels(shape).map((label, index) => (
        <button
          key={label}
          type="button"
          aria-label={label}
          class={chosen === index + 1 ? "primary" : ""}
          disabled={disabled}
          onClick={() => onPick(index + 1)}
        >
          {label}
          <small>{noteOf?.(index + 1)}</small>
        </button>
      ))}
    </div>
  );
}
