import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { sum } from "#core/stats/sum.ts";
import { formatCount } from "#core/text/format.ts";
import { importDice, undoImport } from "#features/dice/files/store/importing.ts";
import { dieAddress } from "#features/dice/rolls/model/dieAddress.ts";
import { LAYOUTS, type Layout } from "#formats/roll-file/rollFile.ts";
import { Check, SelectField } from "#ui/Field.tsx";
import { LongList } from "#ui/LongList.tsx";
import { navigate } from "#ui/route.ts";
import { Screen } from "#ui/Screen.tsx";
import { toast } from "#ui/Toast.tsx";
import { useDraft } from "#ui/useDraft.ts";
import { DiePreview } from "./DiePreview.tsx";
import { PASTE_DRAFT, PickRolls } from "./PickRolls.tsx";
import {
  cancelImport,
  chosenDice,
  type PendingImport,
  pendingImport,
  rereadWith,
  updateImport,
} from "./pendingImport.ts";

const BAG = "#/dice/bag";
const LAYOUT_OPTIONS = [["", "As it seems to be"], ...Object.entries(LAYOUTS)] as [Layout | "", string][];

export function ImportScreen(): JSX.Element {
  const state = pendingImport.value;
  const isChecking = state !== undefined && Boolean(state.preview || !state.error);
  // Both steps share one address, so the header does not know to take the focus that a vanished button drops.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) document.querySelector<HTMLElement>("main h1")?.focus();
  }, [isChecking]);
  return isChecking ? <CheckRolls state={state} /> : <PickRolls back={BAG} />;
}

function CheckRolls({ state }: { state: PendingImport }): JSX.Element {
  const { file, preview, progress, corrections, error } = state;
  const [, , discardPaste] = useDraft(PASTE_DRAFT, {});
  const [storing, setStoring] = useState<"no" | "now" | "failed">("no");
  const chosen = chosenDice(state);
  const diceCount = formatCount(chosen.length, "die", "dice");
  const isBusy = progress !== undefined || storing === "now";

  async function store(): Promise<void> {
    setStoring("now");
    const ids = await importDice(chosen).catch(() => setStoring("failed"));
    if (!ids) return;
    if (!file.name) discardPaste();
    cancelImport();
    navigate(ids.length === 1 && ids[0] ? dieAddress(ids[0]) : BAG, { replace: true });
    toast(`Imported ${diceCount} and ${formatCount(sum(chosen.map(({ rolls }) => rolls)), "roll")}`, () => {
      undoImport(ids);
      navigate(BAG);
    });
  }

  function changeLayout(layout: Layout | ""): void {
    // Another layout gives other dice, to which the names and kinds chosen so far do not belong.
    updateImport({ choices: {} });
    rereadWith({ layout: layout || undefined, shapes: {} });
  }

  return (
    <Screen
      title="Check the rolls"
      back={BAG}
      actions={
        <>
          {isBusy && <progress aria-label="Progress of the import" value={progress || undefined} />}
          <button type="button" disabled={storing === "now"} onClick={cancelImport}>
            Cancel
          </button>
          <button type="button" class="primary" disabled={isBusy || chosen.length === 0} onClick={store}>
            Import {preview && diceCount}
          </button>
        </>
      }
    >
      {(error || storing === "failed") && (
        <p class="callout" role="alert">
          {error ??
            "Nothing was imported: this browser could not store the rolls. Free some space and try again."}
        </p>
      )}
      <div class="columns">
        <div class="stack">
          <p role="status">
            {preview ? `Found ${formatCount(preview.dice.length, "die", "dice")} in` : "Reading"}{" "}
            {file.name || "the pasted text"}. Nothing is stored yet.
          </p>
          {preview?.notes.map((note) => (
            <p key={note} class="callout">
              {note}
            </p>
          ))}
          {preview?.dice.some(({ isExported }) => !isExported) && (
            <SelectField
              label="Layout"
              value={corrections.layout ?? ""}
              options={LAYOUT_OPTIONS}
              onChange={changeLayout}
            />
          )}
          {preview?.dice.some(({ hasImpossibleFaces }) => hasImpossibleFaces) && (
            <Check
              label="Skip the impossible faces"
              checked={corrections.skipImpossible ?? false}
              onChange={(skipImpossible) => rereadWith({ skipImpossible })}
            />
          )}
        </div>
        <div class="stack">
          <LongList items={[...(preview?.dice.entries() ?? [])]} pageSize={8}>
            {([place, entry]) => (
              <li key={place}>
                <DiePreview entry={entry} place={place} state={state} />
              </li>
            )}
          </LongList>
        </div>
      </div>
    </Screen>
  );
}
