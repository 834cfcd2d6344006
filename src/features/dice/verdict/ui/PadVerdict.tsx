import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Die, Series } from "#core/dice/die.ts";
import type { RollBlock } from "#core/dice/rollBlock.ts";
import type { Row } from "#core/records/kind.ts";
import { formatNumber } from "#core/text/format.ts";
import { startRetest } from "#features/dice/pad/store/freshSeries.ts";
import { dieAddress } from "#features/dice/rolls/model/dieAddress.ts";
import { judgeSeries } from "#features/dice/verdict/model/judge.ts";
import { luckOf, luckSentence, luckWord } from "#features/dice/verdict/model/luck.ts";
import { VERDICT_WORDS, verdictSentence } from "#features/dice/verdict/model/wording.ts";
import { EvidenceMeter } from "./EvidenceMeter.tsx";

interface PadVerdictProps {
  die: Row<Die>;
  series: Row<Series> | undefined;
  blocks: readonly RollBlock[];
}

export function PadVerdict({ die, series, blocks }: PadVerdictProps): JSX.Element {
  const judgement = useMemo(() => judgeSeries(die.sides, blocks, series), [die.sides, blocks, series]);
  const { verdict, rolls, counts, checkpoint, nextCheckpoint } = judgement;
  const isNight = series?.purpose === "night";
  // A game night asks about luck, unless the die itself turns out to be at fault.
  const luck = isNight && rolls > 0 && verdict !== "biased" ? luckOf(die, counts) : null;
  const offersRetest = verdict === "suspect" && !isNight;
  return (
    <section
      class="pad-verdict verdict-panel"
      aria-label="Verdict"
      data-testid="verdict"
      data-verdict={verdict}
    >
      <div class="verdict-heading">
        <strong aria-live={luck ? "off" : "polite"}>
          {luck ? luckWord(die, luck) : VERDICT_WORDS[verdict]}
        </strong>
        {luck ? (
          <span>Die: {VERDICT_WORDS[verdict].toLowerCase()}</span>
        ) : verdict === "undecided" ? (
          <progress class="verdict-track" aria-label="Rolls made" max={nextCheckpoint} value={rolls} />
        ) : (
          verdict !== "biased" && <span>Next check at {formatNumber(nextCheckpoint)}</span>
        )}
      </div>
      <p>{luck ? luckSentence(die, counts, luck) : verdictSentence(die, judgement)}</p>
      <EvidenceMeter logEvidence={judgement.logEvidence} />
      <div class="verdict-actions">
        {offersRetest && (
          <button type="button" class="quiet" onClick={() => startRetest(die.id, checkpoint)}>
            Retest
          </button>
        )}
        <a class="button quiet" href={dieAddress(die.id)}>
          Details
        </a>
      </div>
    </section>
  );
}
