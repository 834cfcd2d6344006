import type { JSX } from "preact";
import { formatNumber } from "#core/text/format.ts";
import { charactersReached, repeatsBook } from "#features/party/campaigns/model/columnReach.ts";
import { classNames, columnKey, type RulesDraft } from "#features/party/campaigns/model/rulesDraft.ts";
import type { Character } from "#features/party/characters/model/character.ts";
import { nameIn } from "#formats/level-table/headings.ts";
import type { LevelColumn } from "#formats/level-table/levelColumns.ts";
import { SelectField } from "#ui/Field.tsx";

interface TableColumnsProps {
  draft: RulesDraft;
  columns: readonly LevelColumn[];
  party: readonly Character[];
  onChange: (appliesTo: RulesDraft["appliesTo"]) => void;
}

function describeThresholds(thresholds: readonly number[]): string {
  const first = `Level 2 at ${formatNumber(thresholds[0] ?? 0)}`;
  return thresholds.length > 1
    ? `${first}, up to level ${thresholds.length + 1} at ${formatNumber(thresholds.at(-1) ?? 0)}.`
    : `${first}.`;
}

/** Each column as it was read, whom it is for, and which characters that reaches. */
export function TableColumns({ draft, columns, party, onChange }: TableColumnsProps): JSX.Element | null {
  const { ruleset } = draft;
  const classes = [...classNames({ ruleset }), ...party.flatMap((character) => character.classes)];
  const reached = charactersReached(ruleset, columns, party);
  const items = columns.flatMap((column, at) => {
    const { heading, appliesTo, thresholds, doubt } = column;
    const key = columnKey(columns, at);
    if (repeatsBook(ruleset, column) && !(key in draft.appliesTo)) return [];
    const names = appliesTo !== null && party.length > 0 ? reached?.[at] : undefined;
    const offered = new Set([...classes, appliesTo ?? "", nameIn(heading)].filter(Boolean));
    return (
      <li key={key} class="stack">
        <SelectField<string | null>
          label={`${heading ? `“${heading}”` : "The list"} applies to`}
          value={appliesTo}
          options={[
            ["", "Every class"],
            ...[...offered].map((name) => [name, name] as const),
            [null, "Leave it out"],
          ]}
          hint={`${describeThresholds(thresholds)}${names?.length ? ` For ${names.join(", ")}.` : ""}`}
          onChange={(chosen) => onChange({ ...draft.appliesTo, [key]: chosen })}
        />
        {doubt && <p class="callout">{doubt}</p>}
        {names?.length === 0 && (
          <p class="callout">This applies to nobody in the party, so it changes no levels.</p>
        )}
      </li>
    );
  });
  return items.length > 0 ? (
    <ul class="stack party-columns" aria-label="The table as read">
      {items}
    </ul>
  ) : null;
}
