import type { JSX } from "preact";
import type { NamedFace } from "#core/dice/die.ts";
import { faceLabel } from "#core/dice/shape.ts";
import type { JudgedDie } from "#features/dice/bag/model/bag.ts";
import { startRetest } from "#features/dice/pad/store/freshSeries.ts";
import { putOnPad } from "#features/dice/pad/store/switchDie.ts";
import { DieShape } from "#features/dice/ui/DieShape.tsx";
import { verdictExplanation } from "#features/dice/verdict/model/explanation.ts";
import { oddestFace } from "#features/dice/verdict/model/finding.ts";
import { faceName, VERDICT_WORDS, verdictSentence } from "#features/dice/verdict/model/wording.ts";
import { EvidenceMeter } from "#features/dice/verdict/ui/EvidenceMeter.tsx";
import { href, navigate } from "#ui/route.ts";
import { toast } from "#ui/Toast.tsx";

export function VerdictCard({ die, judgement }: JudgedDie): JSX.Element {
  const { verdict, namedFace, checkpoint, atCheckpoint } = judgement;
  const oddest = verdict === "suspect" && atCheckpoint && oddestFace(atCheckpoint.counts);
  const retest = (named?: NamedFace): void => {
    putOnPad(die);
    toast(startRetest(checkpoint, named));
    navigate("#/dice");
  };
  return (
    <section class="card stack" data-testid="verdict" data-verdict={verdict}>
      <h2 class="dice-heading">
        <DieShape die={die} />
        <strong class="figure">{VERDICT_WORDS[verdict]}</strong>
      </h2>
      <p>{verdictSentence(die, judgement)}</p>
      <EvidenceMeter judgement={judgement} />
      <p class="muted">{verdictExplanation(judgement)}</p>
      {namedFace && (
        <p class="muted">
          {faceName(die, namedFace.face)} was named beforehand as coming up too {namedFace.direction}. That is
          found sooner, and a fault elsewhere a little later.
        </p>
      )}
      {(die.pooled ?? 1) > 1 && (
        <p class="callout">This tally pools {die.pooled} dice. Pooling can hide one bad die.</p>
      )}
      <div class="row">
        {oddest && (
          <>
            <button type="button" onClick={() => retest()}>
              Test again
            </button>
            <button
              type="button"
              onClick={() => retest({ face: oddest.face, direction: oddest.ratio > 1 ? "often" : "rarely" })}
            >
              Test again, watching {faceLabel(die, oddest.face)}
            </button>
          </>
        )}
        <a class="button" href={`${href("dice", "plan")}?die=${encodeURIComponent(die.id)}`}>
          How many rolls do I need?
        </a>
      </div>
    </section>
  );
}
