import type { JSX } from "preact";
import { BIASED_AT, LOG_BIASED_AT } from "#features/dice/verdict/model/evidence.ts";
import { formatEvidence } from "#features/dice/verdict/model/wording.ts";
import "./verdict.css";

/** Fills as the evidence nears the mark for `biased`. */
export function EvidenceMeter({ logEvidence }: { logEvidence: number }): JSX.Element {
  const isFull = logEvidence >= LOG_BIASED_AT;
  const value = isFull ? BIASED_AT : Math.exp(logEvidence);
  const text = `${formatEvidence(logEvidence)}${isFull ? "" : ` of ${BIASED_AT}`}`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: <meter> cannot be drawn alike in every browser
    <div
      class="verdict-meter"
      role="meter"
      aria-label="Evidence of bias"
      aria-valuemax={BIASED_AT}
      aria-valuenow={Number(value.toFixed(2))}
      aria-valuetext={text}
    >
      Evidence of bias
      <span class="verdict-track">
        <span style={{ width: `${(100 * value) / BIASED_AT}%` }} />
      </span>
      {text}
    </div>
  );
}
