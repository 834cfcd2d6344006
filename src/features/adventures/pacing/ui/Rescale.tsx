import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatGp } from "#core/coins/coins.ts";
import { formatNumber } from "#core/text/format.ts";
import { accept, type Reading, refuse } from "#core/text/reading.ts";
import { readNumber } from "#core/text/readNumber.ts";
import { LIMITS } from "#features/adventures/library/model/adventure.ts";
import { factorFor, rescale } from "#features/adventures/pacing/model/rescale.ts";
import type { MarkedKey } from "#features/adventures/rooms/model/markedKey.ts";
import { applyRescale } from "#features/adventures/rooms/store/marks.ts";
import { treasureToReach } from "#features/adventures/rooms/store/party.ts";
import { Choice, TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { LongList } from "#ui/LongList.tsx";
import { Sheet } from "#ui/Sheet.tsx";
import { toast } from "#ui/Toast.tsx";

const FACTORS = { min: 0.001, max: 1000, decimals: true };

function treasureForTyped(markedKey: MarkedKey, typed: string): Reading<number> {
  const level = readNumber(typed, LIMITS.startLevel);
  if (!level.ok) return level;
  const gp = treasureToReach(markedKey, level.value);
  if (gp === undefined) return refuse("On these assumptions, no treasure reaches that level.");
  return gp > 0 ? accept(gp) : refuse("The party needs no treasure for that level.");
}

function factorForTyped(markedKey: MarkedKey, typed: string, toLevel: boolean): Reading<number> {
  const { treasure } = markedKey.figures;
  if (treasure === 0) return refuse("There is no treasure to rescale.");
  if (!toLevel) return readNumber(typed, FACTORS);
  const needed = treasureForTyped(markedKey, typed);
  return needed.ok ? accept(factorFor(needed.value, treasure)) : needed;
}

/** The reverse question. */
export function TargetLevel({ markedKey }: { markedKey: MarkedKey }): JSX.Element {
  const [typed, setTyped] = useState("");
  const needed = treasureForTyped(markedKey, typed);
  return (
    <>
      <TextField
        label="To take this party to level"
        inputMode="numeric"
        value={typed}
        error={typed && !needed.ok ? needed.message : null}
        onInput={setTyped}
      />
      <p role="status" class="figure">
        {needed.ok && formatGp(needed.value)}
      </p>
    </>
  );
}

export function RescaleSheet({
  markedKey,
  onClose,
}: {
  markedKey: MarkedKey;
  onClose: () => void;
}): JSX.Element {
  const [toLevel, setToLevel] = useState(false);
  const [typed, setTyped] = useState({ factor: "0.1", level: String(markedKey.assumed.startLevel + 2) });
  const field = toLevel ? "level" : "factor";
  const read = factorForTyped(markedKey, typed[field], toLevel);
  const factor = read.ok ? read.value : 0;
  const preview = useMemo(
    () => (factor ? rescale(markedKey.contents, factor) : undefined),
    [markedKey.contents, factor],
  );
  function apply(): void {
    if (!preview) return;
    toast("Treasure rescaled", applyRescale(markedKey, preview.text, factor));
    onClose();
  }
  const { treasure } = markedKey.figures;
  return (
    <Sheet title="Rescale the treasure" onClose={onClose}>
      <Form onSubmit={apply}>
        <Choice
          label="Rescale"
          value={toLevel}
          options={[
            [false, "By a factor"],
            [true, "To a level"],
          ]}
          onChange={setToLevel}
        />
        <TextField
          label={toLevel ? "Ending level" : "Factor"}
          hint={toLevel ? undefined : "0.1 makes a silver standard."}
          inputMode="decimal"
          value={typed[field]}
          error={read.ok ? null : read.message}
          onInput={(text) => setTyped({ ...typed, [field]: text })}
        />
        <p role="status">
          {preview && `${formatGp(treasure)} × ${formatNumber(factor, 6)} = ${formatGp(treasure * factor)}`}
        </p>
        <button type="submit" class="primary">
          Rescale
        </button>
      </Form>
      <LongList items={preview?.changes ?? []}>
        {({ line, before, after }) => (
          <li class="item">
            <span>
              {before} → <b>{after}</b>
            </span>
            <span class="muted adventure-aside">line {line}</span>
          </li>
        )}
      </LongList>
    </Sheet>
  );
}
