import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { resultText, type SharedResult } from "#features/dice/verdict/model/resultText.ts";
import { Sheet } from "#ui/Sheet.tsx";
import { share } from "#ui/sharing.ts";
import { resultPicture } from "./resultPicture.ts";

export function ShareSheet({ result, onClose }: { result: SharedResult; onClose: () => void }): JSX.Element {
  // Drawn beforehand, since Safari shares only straight from a tap.
  const [picture, setPicture] = useState<File | null>(null);
  useEffect(() => void resultPicture(result).then(setPicture), [result.die, result.judgement]);
  const text = resultText(result);
  return (
    <Sheet title="Share the result" onClose={onClose}>
      <p class="card prewrap">{text}</p>
      <div class="fields">
        <button type="button" onClick={() => share(text)}>
          As text
        </button>
        <button type="button" disabled={!picture} onClick={() => picture && share(picture)}>
          As a picture
        </button>
      </div>
    </Sheet>
  );
}
