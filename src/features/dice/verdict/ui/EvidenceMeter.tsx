import type { JSX } from "preact";
import type { Judgement } from "#features/dice/verdict/model/judge.ts";
import { classicFigure, meterShare, meterWord } from "#features/dice/verdict/model/meter.ts";
import "./verdict.css";

/** Fills as the evidence nears the mark for `biased`, with the classic test's figure beside it. */
export function EvidenceMeter({ judgement }: { judgement: Judgement }): JSX.Element {
  const share = meterShare(judgement.logEvidence);
  const word = meterWord(judgement.logEvidence);
  return (
    <div class="verdict-meter">
      {/* biome-ignore lint/a11y/useSemanticElements: <meter> cannot be drawn alike in every browser */}
      <div
        role="meter"
        aria-label="Signs of bias"
        aria-valuenow={Math.floor(100 * share)}
        aria-valuetext={word}
      >
        Signs of bias: {word}
        <span class="verdict-track">
          <span style={{ transform: `scaleX(${share})` }} />
        </span>
      </div>
      <span>{classicFigure(judgement)}</span>
    </div>
  );
}
