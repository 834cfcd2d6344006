import { computed, effect, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Die, Series } from "#core/dice/die.ts";
import type { RollBlock } from "#core/dice/rollBlock.ts";
import type { Row } from "#core/records/kind.ts";
import type { CameraStanding } from "#features/dice/camera/model/standing.ts";
import { cameraStanding } from "#features/dice/camera/store/standing.ts";
import { afterPaint } from "#features/dice/pad/store/afterPaint.ts";
import { padBlocks, padDie, padRotation, padSeries } from "#features/dice/pad/store/pad.ts";
import { padSetStep, type SetStep } from "#features/dice/sets/store/sets.ts";
import { type CheckpointNotice, checkpointNotice, spoken } from "./tapFeedback.ts";

/** All that the parts around the faces show. They read no store themselves, or a tap would wait for them. */
export interface PadView {
  die: Row<Die>;
  series: Row<Series> | undefined;
  blocks: readonly RollBlock[];
  camera: CameraStanding;
  rotation: string[];
  setStep: SetStep | undefined;
  checkpoint: CheckpointNotice | null;
  spoken: string;
}

const liveView = computed((): PadView => {
  const die = padDie();
  const series = padSeries();
  const notice = checkpointNotice.value;
  const blocks = padBlocks();
  const isCurrent = notice?.shownOn === (series ?? die).id && (!series || notice.shownWith === blocks);
  return {
    die,
    series,
    blocks,
    camera: cameraStanding(series ? [series] : []),
    rotation: padRotation(),
    setStep: padSetStep(),
    checkpoint: isCurrent ? notice : null,
    spoken: spoken.value,
  };
});

/** The pad as it stood when the last frame was painted. Another die shows at once, lest it wear this one's verdict. */
export function usePaintedView(): PadView {
  const painted = useSignal(liveView.peek());
  function catchUp(): void {
    painted.value = liveView.peek();
  }
  function follow(): void {
    if (liveView.value.die.id !== painted.peek().die.id) catchUp();
    else void afterPaint().then(catchUp);
  }
  useLayoutEffect(() => effect(follow), []);
  return painted.value;
}
