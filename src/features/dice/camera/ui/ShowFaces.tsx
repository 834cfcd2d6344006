import type { JSX } from "preact";
import { faceLabel } from "#core/dice/shape.ts";
import { unseenFaces } from "#features/dice/camera/store/lessons.ts";
import { isShowingFaces, lyingDie, nameLyingFace } from "#features/dice/camera/store/oneDie.ts";
import { padDie } from "#features/dice/pad/store/pad.ts";
import { toast } from "#ui/Toast.tsx";
import { DiePicture } from "./DiePicture.tsx";
import { FaceButtons } from "./FaceButtons.tsx";
import { Status } from "./Status.tsx";

function name(face: number): void {
  const undo = nameLyingFace(face);
  const isLast = unseenFaces.value.length === 0;
  if (undo) toast(isLast ? "Every face is learned. Now roll." : `Learned ${faceLabel(padDie(), face)}`, undo);
}

/** Teaching without rolling. The user names each face, since hunting for one leaves others up on the way. */
export function ShowFaces(): JSX.Element {
  const die = padDie();
  const jpeg = lyingDie.value;
  const unseen = unseenFaces.value;
  const next = unseen[0] ? faceLabel(die, unseen[0]) : "any face";
  return (
    <>
      <div class="camera-reading card">
        {jpeg && <DiePicture jpeg={jpeg} alt="The face to name" />}
        <small>
          {die.sides - unseen.length} of {die.sides} learned
        </small>
      </div>
      <Status
        text={jpeg ? "Tap the face that is up. It will not count as a roll." : `Turn ${next} up, and let go.`}
      >
        <button type="button" onClick={() => (isShowingFaces.value = false)}>
          Done
        </button>
      </Status>
      <div class="pad-keys camera-asking">
        <FaceButtons
          shape={die}
          disabled={!jpeg}
          noteOf={(face) => (unseen.includes(face) ? undefined : "✓")}
          onPick={name}
        />
      </div>
    </>
  );
}
