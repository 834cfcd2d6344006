import type { ComponentChildren, JSX } from "preact";
import { COINS, type CoinValues } from "#core/coins/coins.ts";
import type { ListedRow, TreasureRow } from "#formats/treasure/row.ts";
import { draftOf, NEW_ROW, readRow } from "#formats/treasure/rowDraft.ts";
import { FormSheet } from "./EditForm.tsx";
import { Check, Choice, SelectField, TextField } from "./Field.tsx";
import { useForm } from "./useForm.ts";

interface TreasureRowSheetProps {
  draftKey: string;
  /** Absent for a new row. */
  listed?: ListedRow;
  values: CoinValues;
  onSave: (row: TreasureRow) => void;
  onRemove?: () => void;
  onReset?: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

const KINDS = [
  ["coins", "Coins"],
  ["item", "Item"],
] as const;

export function TreasureRowSheet(props: TreasureRowSheetProps): JSX.Element {
  const { draftKey, listed, values, onSave, onRemove, onReset, onClose, children } = props;
  const form = useForm(
    `treasure-row.${draftKey}.${listed?.id ?? "new"}`,
    listed ? draftOf(listed.row, values) : NEW_ROW,
    (draft) => readRow(draft, values, listed?.row),
  );
  const { draft, field, change } = form;
  const doubts = listed?.doubts ?? [];
  const instead = (label: string, action?: () => void): JSX.Element | undefined =>
    action && (
      <button
        type="button"
        onClick={() => {
          form.discard();
          action();
          onClose();
        }}
      >
        {label}
      </button>
    );
  return (
    <FormSheet
      title={listed ? "Row of treasure" : "New row"}
      action={doubts.length > 0 && !form.isChanged ? "It is right" : "Save"}
      form={form}
      onSave={onSave}
      onClose={onClose}
      extra={
        <>
          {instead("Remove", onRemove)}
          {instead("Follow the text", onReset)}
        </>
      }
    >
      {children}
      {doubts.length > 0 && <p class="callout">{doubts.join(" ")}</p>}
      <Choice label="Kind" value={draft.kind} options={KINDS} onChange={(kind) => change({ kind })} />
      {draft.kind === "item" && <TextField label="What" autofocus={!listed} {...field("name")} />}
      <div class="fields">
        <TextField
          label="How many"
          inputMode="decimal"
          {...field(draft.kind === "coins" ? "coins" : "count")}
        />
        {draft.kind === "coins" ? (
          <SelectField
            label="Coin"
            value={draft.coin}
            options={COINS.filter((coin) => values[coin] || coin === draft.coin).map((coin) => [coin, coin])}
            onChange={(coin) => change({ coin })}
          />
        ) : (
          <TextField label="Each, in gp" inputMode="decimal" placeholder="Not known" {...field("each")} />
        )}
      </div>
      <Check label="Counted" checked={draft.counted} onChange={(counted) => change({ counted })} />
    </FormSheet>
  );
}
