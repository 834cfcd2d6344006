import type { JSX } from "preact";
import { formatSigned } from "#core/text/format.ts";
import { type Entry, keyOf } from "#features/rules/lookup/model/entries.ts";
import { entryAddress, useRulebook } from "#features/rules/ui/context.ts";
import { type Target, targetInSentence } from "#features/rules/weapons/model/armour.ts";
import { hasModifiers, modifierAgainst } from "#features/rules/weapons/model/systems.ts";
import { WeaponCells } from "#features/rules/weapons/ui/WeaponCells.tsx";
import { LongList } from "#ui/LongList.tsx";

const LONGEST_ANSWER = 160;

/** An entry with its answer: its modifier against the armour asked about, or else against each. */
export function EntryRow({ entry, target }: { entry: Entry; target?: Target }): JSX.Element {
  const { system } = useRulebook();
  const { title, answer, attacker, weapon, mark } = entry;
  const verdict = attacker && target && modifierAgainst(system, attacker, target);
  const summary = answer.length > LONGEST_ANSWER ? `${answer.slice(0, LONGEST_ANSWER)}…` : answer;
  return (
    <li>
      <a class="item rules-row" href={entryAddress(entry, target)}>
        <span>
          <b>{target ? `${title} against ${targetInSentence(target)}` : title}</b>{" "}
          {mark && <span class="badge">{mark}</span>} <small>{verdict?.reason ?? summary}</small>{" "}
        </span>
        {verdict && <span class="figure">{formatSigned(verdict.value)}</span>}
        {weapon && !verdict && !hasModifiers(system, weapon) && <WeaponCells weapon={weapon} />}
        {attacker && !verdict && hasModifiers(system, attacker) && (
          <span class="rules-cells">
            {system.columns.map((column) => {
              const { value } = modifierAgainst(system, attacker, column);
              return (
                <span key={column.id}>
                  <small>{column.name}</small> {value === 0 ? 0 : <b>{formatSigned(value)}</b>}{" "}
                </span>
              );
            })}
          </span>
        )}
      </a>
    </li>
  );
}

interface EntryListProps {
  title: string;
  note?: string;
  entries: readonly Entry[];
}

/** Shows nothing where there are no entries. */
export function EntryList({ title, note, entries }: EntryListProps): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <section class="rules-group">
      <h2>{title}</h2>
      {note && <p class="muted">{note}</p>}
      <LongList items={entries}>{(entry) => <EntryRow key={keyOf(entry)} entry={entry} />}</LongList>
    </section>
  );
}
