import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { countsOf } from "#core/dice/rollBlock.ts";
import { faceLabel } from "#core/dice/shape.ts";
import { lastShape } from "#features/dice/pad/store/lastShape.ts";
import { padBlocks, padDie, padReady, padRolls } from "#features/dice/pad/store/pad.ts";
import { lastRolls } from "#features/dice/rolls/model/lastRolls.ts";
import { Header } from "#ui/Header.tsx";
import { Icon } from "#ui/Icon.tsx";
import { pencilIcon, undoIcon } from "#ui/icons.ts";
import { lazy } from "#ui/lazy.tsx";
import { useWakeLock } from "#ui/useWakeLock.ts";
import { Faces } from "./Faces.tsx";
import type { SheetName } from "./sheets/PadSheet.tsx";
import { Tools } from "./Tools.tsx";
import { checkpointNotice, spoken, undoTap } from "./tapFeedback.ts";
import { useKeys } from "./useKeys.ts";
import { VerdictSlot } from "./VerdictSlot.tsx";
import "./pad.css";

const PadSheet = lazy(async () => (await import("./sheets/PadSheet.tsx")).PadSheet);
const STRIP_LENGTH = 10;

interface TallyProps {
  latest: readonly number[];
  /** The name of the die that has just reached a checkpoint. */
  checkpoint: string | undefined;
  openSheet: (name: SheetName) => void;
}

function Tally({ latest, checkpoint, openSheet }: TallyProps): JSX.Element {
  useWakeLock();
  const die = padDie();
  const rolls = padRolls();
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
          {checkpoint && <strong>Checkpoint{checkpoint !== die.name && `: ${checkpoint}`}</strong>}
          {latest.toReversed().map((face, index) => (
            <b key={rolls - index}>{faceLabel(die, face)} </b>
          ))}
          {latest.length === 0 && <span>{rolls > 0 ? "Typed counts" : "Type counts"}</span>}
        </button>
        <button type="button" onClick={undoTap}>
          <Icon path={undoIcon} />
          Undo
        </button>
      </div>
    </>
  );
}

function DieHeader({ onRename }: { onRename: () => void }): JSX.Element {
  const name = padDie().name;
  return (
    <Header title={name}>
      <button type="button" class="pad-name" title="Rename" onClick={onRename}>
        <span>{name}</span>
        <Icon path={pencilIcon} />
      </button>
    </Header>
  );
}

/**
 * On a later visit the last die's faces come first, while its rolls are read. They are the same buttons in the
 * same place afterwards, and taps made meanwhile count.
 */
export function Pad(): JSX.Element | null {
  const [sheet, openSheet] = useState<SheetName | null>(null);
  const rename = useCallback(() => openSheet("name"), []);
  useKeys();
  const die = padReady.value ? padDie() : null;
  const shape = die ?? lastShape;
  if (!shape) return null;
  const blocks = die ? padBlocks() : [];
  const latest = lastRolls(blocks, STRIP_LENGTH);
  const notice = checkpointNotice.value;
  const checkpoint = notice?.shownOn === die?.id ? notice?.dieName : undefined;
  return (
    <>
      {die ? <DieHeader onRename={rename} /> : <div key="place" class="header" />}
      <div key="pad" class="pad">
        {die && <Tools openSheet={openSheet} />}
        {die && <Tally latest={latest} checkpoint={checkpoint} openSheet={openSheet} />}
        <div class={checkpoint ? "pad-keys pad-checkpoint" : "pad-keys"}>
          {die?.pooled && <p class="muted">Pooling {die.pooled} dice can hide one bad die.</p>}
          <Faces
            shape={shape}
            counts={die ? countsOf(die.sides, blocks) : undefined}
            latest={latest.at(-1)}
          />
        </div>
      </div>
      <p class="unseen" aria-live="polite">
        {spoken}
      </p>
      {sheet && <PadSheet name={sheet} open={openSheet} />}
    </>
  );
}
