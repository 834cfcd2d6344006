import type { Coin, CoinValues } from "#core/coins/coins.ts";
import { MAX_XP } from "#core/gameLimits.ts";
import { MAX_NAME_LENGTH } from "#core/records/fieldSchemas.ts";
import { formatNumber } from "#core/text/format.ts";
import { type FormReading, formReader } from "#core/text/formReader.ts";
import { type TreasureRow, worthOf } from "./row.ts";

/** A row as it is typed. It has the fields of both kinds, so that changing the kind loses nothing. */
export interface RowDraft {
  kind: TreasureRow["kind"];
  counted: boolean;
  /** How many coins. */
  coins: string;
  coin: Coin;
  /** How many items. */
  count: string;
  name: string;
  each: string;
}

export const NEW_ROW: RowDraft = {
  kind: "item",
  counted: true,
  coins: "",
  coin: "gp",
  count: "1",
  name: "",
  each: "",
};

const FIGURE = { decimals: true, max: MAX_XP };

function written(figure: number | undefined): string {
  return figure === undefined ? "" : formatNumber(figure, 3);
}

/** The other kind starts with the same worth, so that "this is an item, not coins" is one tap. */
export function draftOf(row: TreasureRow, values: CoinValues): RowDraft {
  const { kind, counted } = row;
  const worth = written(worthOf(row, values));
  if (row.kind === "coins")
    return { ...NEW_ROW, kind, counted, coins: written(row.count), coin: row.coin, each: worth };
  const name = row.name.slice(0, MAX_NAME_LENGTH);
  return {
    kind,
    counted,
    coins: worth,
    coin: "gp",
    count: written(row.count),
    name,
    each: written(row.each),
  };
}

export function readRow(
  draft: RowDraft,
  values: CoinValues,
  old?: TreasureRow,
): FormReading<RowDraft, TreasureRow> {
  const read = formReader(draft);
  const { counted, coin } = draft;
  // A third of 100 gp is shown rounded, and stays exact unless it is retyped.
  const keepsEach = old?.kind === "item" && draft.each === written(old.each);
  const typedEach = (): number | undefined => (draft.each.trim() ? read.number("each", FIGURE) : undefined);
  const row: TreasureRow =
    draft.kind === "coins"
      ? { kind: "coins", counted, coin, count: read.number("coins", FIGURE) }
      : {
          kind: "item",
          counted,
          count: read.number("count", FIGURE, 1),
          name: read.text("name") || "Item",
          each: keepsEach ? old.each : typedEach(),
        };
  const fits = (worthOf(row, values) ?? 0) <= MAX_XP;
  read.check(
    row.kind === "coins" ? "coins" : "each",
    fits,
    `A row can be worth at most ${formatNumber(MAX_XP)} gp.`,
  );
  return read.result(row);
}
