import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { faceLabel } from "#core/dice/shape.ts";
import { formatCount, formatNumber } from "#core/text/format.ts";
import { readNumber } from "#core/text/readNumber.ts";
import { padDie, padRolls, padSeries } from "#features/dice/pad/store/pad.ts";
import { blockOf } from "#features/dice/rolls/model/chunk.ts";
import { rollsBetween, type StoredRoll } from "#features/dice/rolls/model/storedRolls.ts";
import { chunksOf } from "#features/dice/rolls/store/records.ts";
import { TextField } from "#ui/Field.tsx";
import { Sheet } from "#ui/Sheet.tsx";
import { CountsSheet } from "./CountsSheet.tsx";
import { RollSheet } from "./RollSheet.tsx";

const PAGE = 20;

/** Any roll of the open series, the latest first in view. */
export function RollsSheet({
  onClose,
  onCounts,
}: {
  onClose: () => void;
  onCounts: () => void;
}): JSX.Element {
  const [picked, pick] = useState<StoredRoll | null>(null);
  const [editedId, setEditedId] = useState("");
  const [upTo, setUpTo] = useState("");
  const stored = chunksOf(padSeries()?.id ?? "");
  const total = padRolls();
  const wanted = readNumber(upTo || String(total), { min: Math.min(1, total), max: total });
  const last = wanted.ok ? wanted.value : total;
  const edited = stored.find(({ id }) => id === editedId);
  if (edited) return <CountsSheet edited={edited} onClose={onClose} />;
  if (picked) return <RollSheet roll={picked} onClose={onClose} />;

  return (
    <Sheet title="Correct a roll" onClose={onClose}>
      <p class="muted">Tap a roll to change or remove it, or to move it and those after it to another die.</p>
      <div class="pad-options narrow">
        {rollsBetween(stored, last - PAGE + 1, last).map((roll) => (
          <button key={roll.number} type="button" onClick={() => pick(roll)}>
            <small>#{formatNumber(roll.number)}</small> <b>{faceLabel(padDie(), roll.face)}</b>
          </button>
        ))}
      </div>
      {total > PAGE && (
        <>
          <div class="fields">
            <button
              type="button"
              disabled={last <= PAGE}
              onClick={() => setUpTo(String(Math.max(PAGE, last - PAGE)))}
            >
              Earlier
            </button>
            <button
              type="button"
              disabled={last >= total}
              onClick={() => setUpTo(String(Math.min(total, last + PAGE)))}
            >
              Later
            </button>
          </div>
          <TextField
            label="Show up to roll number"
            inputMode="numeric"
            value={upTo}
            onInput={setUpTo}
            error={wanted.ok ? null : wanted.message}
          />
        </>
      )}
      {stored
        .filter((chunk) => chunk.counts)
        .map((chunk) => (
          <button key={chunk.id} type="button" onClick={() => setEditedId(chunk.id)}>
            Edit typed counts ({formatCount(blockOf(chunk).size, "roll")})
          </button>
        ))}
      <button type="button" class="quiet" onClick={onCounts}>
        Type counts from a paper tally
      </button>
    </Sheet>
  );
}
