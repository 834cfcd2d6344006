import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readDice } from "#core/dice-expression/expression.ts";
import { rollDice } from "#core/dice-expression/roll.ts";
import { secureRandom } from "#core/dice-expression/secureRandom.ts";
import { rowForTotal, type Table } from "#core/rulesets/tables/index.ts";
import { formatNumber } from "#core/text/format.ts";
import { bareDice, readTableRoll } from "#features/rules/tables/model/tableRoll.ts";
import { TextField } from "#ui/Field.tsx";
import { FigureTable } from "./FigureTable.tsx";

interface RollerProps {
  dice: string;
  /** Follows a total that is itself the answer: "feet". */
  unit?: string;
  /** The table in which the total is looked up. */
  table?: Table;
}

/** Rolls the dice, or takes what the user's own show. Nothing is stored. */
export function Roller({ dice, unit = "", table }: RollerProps): JSX.Element | null {
  const [typed, setTyped] = useState({ roll: "", modifier: "" });
  const expression = readDice(dice);
  if (!expression) return null;
  const { total, errors } = readTableRoll(expression, typed);
  const row = table && total !== undefined ? rowForTotal(table, total) : undefined;
  const rollNow = (): void =>
    setTyped({ ...typed, roll: `${rollDice(bareDice(expression), secureRandom).total}` });
  return (
    <>
      <div class="rules-roller">
        <TextField
          label="Your roll"
          inputMode="numeric"
          value={typed.roll}
          error={errors.roll}
          onInput={(roll) => setTyped({ ...typed, roll })}
        />
        <TextField
          label="Modifier"
          placeholder="0"
          value={typed.modifier}
          error={errors.modifier}
          onInput={(modifier) => setTyped({ ...typed, modifier })}
        />
        <button type="button" class="primary" onClick={rollNow}>
          Roll {dice}
        </button>
      </div>
      <p role="status" data-testid="rules-rolled" class={total === undefined ? "unseen" : "callout"}>
        {total !== undefined && (
          <>
            <b class="figure">{formatNumber(total)}</b> {row?.cells[1] ?? unit}
          </>
        )}
      </p>
      {table && <FigureTable table={table} marked={row} />}
    </>
  );
}
