import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatCount } from "#core/text/format.ts";
import { AddButtons } from "#features/rules/house-rules/ui/HouseRules.tsx";
import { MAX_QUERY_LENGTH } from "#features/rules/lookup/model/search.ts";
import { entryAddress, useRulebook } from "#features/rules/ui/context.ts";
import { RulesScreen } from "#features/rules/ui/RulesScreen.tsx";
import { Form } from "#ui/Form.tsx";
import { LongList } from "#ui/LongList.tsx";
import { navigate } from "#ui/route.ts";
import { useDraft } from "#ui/useDraft.ts";
import { Contents } from "./Contents.tsx";
import { EntryRow } from "./EntryRow.tsx";

// The same element every time, so that a keystroke does not draw it again.
const contents = <Contents />;

function Search(): JSX.Element {
  const { search } = useRulebook();
  const [{ query }, change, clear] = useDraft("rules-search", { query: "" });
  const box = useRef<HTMLInputElement>(null);
  const asked = query.trim();
  const matches = asked ? search.value(asked) : [];
  // The index is built after the first paint, so that neither the screen nor the first keystroke waits for it.
  useEffect(() => void search.value, [search]);
  const openFirst = (): void => matches[0] && navigate(entryAddress(matches[0].entry, matches[0].against));
  const startOver = (): void => {
    clear();
    box.current?.focus();
  };
  return (
    <>
      <Form onSubmit={openFirst}>
        <div class="spread">
          <input
            ref={box}
            type="search"
            class="rules-search"
            aria-label="Search the rules"
            placeholder="Search: flail plate, silver…"
            maxLength={MAX_QUERY_LENGTH}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={query}
            onInput={(event) => change({ query: event.currentTarget.value })}
          />
          {query && (
            <button type="button" class="rules-clear" onClick={startOver}>
              Clear
            </button>
          )}
        </div>
      </Form>
      <p class="unseen" role="status">
        {asked && formatCount(matches.length, "match", "matches")}
      </p>
      <div class="stack rules-results" data-testid="rules-results">
        {matches.length > 0 && (
          <LongList items={matches} pageSize={6}>
            {/* Without keys the rows are reused from one keystroke to the next. */}
            {({ entry, against }) => <EntryRow entry={entry} target={against} />}
          </LongList>
        )}
        {asked && matches.length === 0 && (
          <>
            <p class="empty">No match for “{asked}”. Add a house rule for it?</p>
            <div class="fields">
              <AddButtons name={asked} />
            </div>
          </>
        )}
      </div>
      <div class={asked ? "rules-away" : undefined}>{contents}</div>
    </>
  );
}

export function LookUp(): JSX.Element {
  return (
    <RulesScreen title="Rules" tab="#/rules">
      <Search />
    </RulesScreen>
  );
}
