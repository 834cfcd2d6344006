import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { padBlocks, padDie, padSeries } from "#features/dice/pad/store/pad.ts";
import { diceInBag } from "#features/dice/rolls/store/records.ts";
import { plannedLengthOf } from "#features/dice/verdict/model/checkpoints.ts";
import { lazy } from "#ui/lazy.tsx";

const PadVerdict = lazy(async () => (await import("#features/dice/verdict/ui/PadVerdict.tsx")).PadVerdict);

/** The statistics load after the pad, and tallying goes on even if they cannot. */
export function VerdictSlot({ rolls }: { rolls: number }): JSX.Element {
  const [error] = useErrorBoundary();
  const die = padDie();
  const series = padSeries();
  if (error)
    return (
      <p class="pad-verdict">The verdict could not be shown. Your rolls are kept. Reload to try again.</p>
    );
  if (rolls > 0) return <PadVerdict die={die} series={series} blocks={padBlocks()} />;
  return (
    <div class="pad-verdict" data-testid="verdict" data-verdict="undecided">
      <h2>Is this die biased?</h2>
      <p class="muted">
        Roll it and tap the face that came up. The first verdict comes after{" "}
        {plannedLengthOf(die.sides, series?.plannedLength)} rolls.{" "}
        {diceInBag().length === 0 && <a href="#/data/restore">Restore a backup</a>}
      </p>
    </div>
  );
}
