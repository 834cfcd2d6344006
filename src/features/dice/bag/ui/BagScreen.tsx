import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatCount } from "#core/text/format.ts";
import {
  type BagOrder,
  describeDie,
  type JudgedDie,
  luckInBagSentence,
  searchBag,
  verdictWord,
} from "#features/dice/bag/model/bag.ts";
import { judgedDice } from "#features/dice/bag/store/judgedDice.ts";
import { exportDiceCsv } from "#features/dice/files/ui/exportDiceCsv.ts";
import { ALL_SERIES, dieAddress } from "#features/dice/rolls/model/dieAddress.ts";
import { dieWithId } from "#features/dice/rolls/store/records.ts";
import { DieShape } from "#features/dice/ui/DieShape.tsx";
import { Empty } from "#ui/Empty.tsx";
import { Check, SelectField, TextField } from "#ui/Field.tsx";
import { LongList } from "#ui/LongList.tsx";
import { Screen } from "#ui/Screen.tsx";
import { useDraft } from "#ui/useDraft.ts";
import { BagTabs } from "./BagTabs.tsx";
import { DieSheet } from "./DieSheet.tsx";

const ORDERS: [BagOrder, string][] = [
  ["newest", "Newest first"],
  ["name", "Name"],
  ["sides", "Sides"],
  ["rolls", "Most rolls"],
  ["verdict", "Worst verdict"],
];

export function BagScreen(): JSX.Element {
  const bag = judgedDice.value;
  const actions = (
    <>
      {bag && bag.length > 0 && (
        <button type="button" onClick={() => exportDiceCsv(bag.map(({ die }) => die.id))}>
          Export CSV
        </button>
      )}
      <a class="button" href="#/dice/import">
        Import rolls
      </a>
    </>
  );
  return (
    <Screen title="Dice bag" back="#/dice" actions={actions}>
      <BagTabs />
      {!bag ? (
        <p class="muted">Counting the rolls…</p>
      ) : bag.length > 0 ? (
        <DieList bag={bag} />
      ) : (
        <Empty drawing="dice">
          The bag is empty. <a href="#/dice">Tally a die</a> or import rolls from a file, and it appears here.
        </Empty>
      )}
    </Screen>
  );
}

function DieList({ bag }: { bag: readonly JudgedDie[] }): JSX.Element {
  const [view, change] = useDraft("dice.bag", {
    search: "",
    order: "newest" as BagOrder,
    withArchived: false,
  });
  const [editedId, setEditedId] = useState("");
  const edited = dieWithId(editedId);
  const shown = searchBag(bag, view);
  const archived = bag.filter(({ die }) => die.archived).length;
  return (
    <div class="columns">
      <div class="stack">
        <div class="fields">
          <TextField
            label="Search dice"
            type="search"
            value={view.search}
            onInput={(search) => change({ search })}
          />
          <SelectField
            label="Sort by"
            value={view.order}
            options={ORDERS}
            onChange={(order) => change({ order })}
          />
        </div>
        {archived > 0 && (
          <Check
            label={`Show ${formatCount(archived, "archived die", "archived dice")}`}
            checked={view.withArchived}
            onChange={(withArchived) => change({ withArchived })}
          />
        )}
        <p class="muted" role="status">
          {shown.length > 0 ? luckInBagSentence(shown) : "No die matches."}
        </p>
      </div>
      <div class="stack">
        <LongList items={shown}>
          {({ die, judgement: { verdict, rolls }, seriesId, isWaiting }) => (
            <li key={die.id} class="spread" data-verdict={verdict}>
              <a class="item" href={dieAddress(die.id, seriesId)}>
                <DieShape die={die} />
                <span>
                  {die.name}
                  <small>{describeDie(die)}</small>
                  <small>
                    <strong>{verdictWord(verdict, isWaiting)}</strong> · {formatCount(rolls, "roll")}
                    {seriesId === ALL_SERIES && " in all"}
                  </small>
                </span>
              </a>
              <button
                type="button"
                class="quiet dice-edit"
                aria-label={`Edit ${die.name}`}
                onClick={() => setEditedId(die.id)}
              >
                Edit
              </button>
            </li>
          )}
        </LongList>
      </div>
      {edited && <DieSheet die={edited} onClose={() => setEditedId("")} />}
    </div>
  );
}
