import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Header } from "../../../../ui/Header.tsx";
import { Icon } from "../../../../ui/Icon.tsx";
import { pencilIcon, undoIcon } from "../../../../ui/icons.ts";
import { lazy } from "../../../../ui/lazy.tsx";
import { useWakeLock } from "../../../../ui/useWakeLock.ts";
import { countsOf } from "../../model/block.ts";
import { lastRolls } from "../../model/lastRolls.ts";
import { faceLabel } from "../../model/shape.ts";
import { lastShape } from "../../store/lastShape.ts";
import { padBlocks, padDie, padReady, padRolls } from "../../store/pad.ts";
import { checkpointNotice, spoken, undoTap } from "./actions.ts";
import { Faces } from "./Faces.tsx";
import type { SheetName } from "./sheets/PadSheet.tsx";
import { Tools } from "./Tools.tsx";
import { useKeys } from "./useKeys.ts";
import { VerdictSlot } from "./VerdictSlot.tsx";
import "./pad.css";

const PadSheet = lazy(async () => (await import("./sheets/PadSheet.tsx")).PadSheet);
const STRIP_LENGTH = 10;

function Tally({ openSheet }: { openSheet: (name: SheetName) => void }): JSX.Element {
  useKeys();
  useWakeLock();
  const die = padDie();
  const rolls = padRolls();
  const latest = lastRolls(padBlocks(), STRIP_LENGTH);
  const checkpoint = checkpointNotice.value?.shownOn === die.id ? checkpointNotice.value : null;
  return (
    <>
      <div class="pad-slot">
        <VerdictSlot rolls={rolls} />
      </div>
      <div class="pad-tally">
        <p>
          <strong data-testid="roll-count">{rolls}</strong>{" "}
          <span class="muted">{rolls === 1 ? "roll" : "rolls"}</span>
        </p>
        <button type="button" class="pad-strip" onClick={() => openSheet(rolls > 0 ? "rolls" : "counts")}>
          {rolls > 0 && <span class="unseen">Correct rolls. Latest first: </span>}
          {checkpoint && (
            <strong>Checkpoint{checkpoint.dieName !== die.name && `: ${checkpoint.dieName}`}</strong>
          )}
          {latest.toReversed().map((face, index) => (
            <b key={index}>{faceLabel(die, face)} </b>
          ))}
          {latest.length === 0 && <span>{rolls > 0 ? "Typed counts" : "Type counts"}</span>}
        </button>
        <button type="button" onClick={undoTap}>
          <Icon path={undoIcon} />
          Undo
        </button>
      </div>
      <div class={checkpoint ? "pad-keys pad-checkpoint" : "pad-keys"}>
        {die.pooled && <p class="muted">Pooling {die.pooled} dice can hide one bad die.</p>}
        <Faces shape={die} counts={countsOf(die.sides, padBlocks())} latest={latest.at(-1)} />
      </div>
    </>
  );
}

/** The last die's faces, in their place, while its rolls are read. Taps made now are recorded once they are. */
function EarlyPad(): JSX.Element | null {
  return (
    lastShape && (
      <>
        <div class="header" />
        <div class="pad">
          <div class="pad-keys">
            <Faces shape={lastShape} />
          </div>
        </div>
      </>
    )
  );
}

export function Pad(): JSX.Element {
  const [sheet, openSheet] = useState<SheetName | null>(null);
  if (!padReady.value) return <EarlyPad />;
  const { name } = padDie();
  return (
    <>
      <Header title={name}>
        <button type="button" class="pad-name" title="Rename" onClick={() => openSheet("name")}>
          <span>{name}</span>
          <Icon path={pencilIcon} />
        </button>
      </Header>
      <div class="pad">
        <Tools openSheet={openSheet} />
        <Tally openSheet={openSheet} />
      </div>
      <p class="unseen" aria-live="polite">
        {spoken}
      </p>
      {sheet && <PadSheet name={sheet} open={openSheet} />}
    </>
  );
}
