import { formatCount } from "#core/text/format.ts";
import { blockOf, facesByPosition, REMOVED } from "#features/dice/rolls/model/chunk.ts";
import { type ChunkPosition, rollsBetween } from "#features/dice/rolls/model/storedRolls.ts";
import { correctRoll, removeTypedCounts } from "#features/dice/rolls/store/corrections.ts";
import { chunksOf, dice } from "#features/dice/rolls/store/records.ts";
import { dropEmptySeries } from "./emptyDice.ts";
import { padDie, padSeries, setPad, setting } from "./pad.ts";
import { stepRotation } from "./rolls.ts";
import { type PadAction, type Place, undoStack } from "./undoStack.ts";

/** One of these, or none where there was nothing to take back. */
export interface Undone {
  face?: number;
  what?: string;
  /** Typed counts from an earlier visit go as one, and give a way to put them back. */
  putBack?: () => void;
}

/** Takes back a series' last roll. */
export function undoLast(seriesId: string): Undone {
  const last = chunksOf(seriesId).findLast((chunk) => blockOf(chunk).size > 0);
  if (!last) return {};
  if (last.counts) return { putBack: removeTypedCounts(last.id) };
  const { size } = blockOf(last);
  const [roll] = rollsBetween([last], size, size);
  if (roll) correctRoll(roll, REMOVED);
  return { face: roll?.face };
}

function isOnPad(place: Place | undefined): boolean {
  return place?.dieId === padDie().id && (!place.seriesId || place.seriesId === padSeries()?.id);
}

/** Gives the roll's face, unless another tab has taken it away already. */
function removeRoll(origin: ChunkPosition): number[] {
  const chunk = chunksOf(padSeries()?.id ?? "").find(({ id }) => id === origin.chunkId);
  const face = chunk && facesByPosition(chunk)[origin.position];
  if (!face) return [];
  correctRoll({ ...origin, origin, face, number: 0 }, REMOVED);
  return [face];
}

function reverse({ reversal, from }: PadAction): Undone | undefined {
  if ("undo" in reversal) {
    reversal.undo();
    if (from) setPad(from);
    return { what: reversal.what };
  }
  const stood = setting.peek();
  if (from && dice.get(from.id)) setPad(from);
  const faces = reversal.rolls.flatMap(removeRoll);
  if (faces.length === 0) {
    setPad(stood);
    return undefined;
  }
  if (reversal.closedNight) dropEmptySeries(padSeries()?.id, reversal.closedNight.id);
  return faces.length > 1 ? { what: formatCount(faces.length, "roll") } : { face: faces[0] };
}

/** Takes back the last action on what the pad shows. With none, as after a reload, that is the last roll. */
export function undoOnPad(): Undone {
  const index = undoStack.findLastIndex(
    ({ place, reversal }) => isOnPad(place) || ("undo" in reversal && isOnPad(reversal.alsoAt)),
  );
  const [action] = index < 0 ? [] : undoStack.splice(index, 1);
  if (action) return reverse(action) ?? undoOnPad();
  stepRotation(-1);
  const undone = undoLast(padSeries()?.id ?? "");
  if (!undone.face && !undone.putBack) stepRotation(1);
  return undone;
}
