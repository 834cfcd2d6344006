import type { JSX } from "preact";
import { COINS } from "#core/coins/coins.ts";
import { formatNumber } from "#core/text/format.ts";
import { baseRuleset } from "#features/party/campaigns/model/rules.ts";
import { readRules, rulesDraftOf } from "#features/party/campaigns/model/rulesDraft.ts";
import { adoptRules } from "#features/party/campaigns/store/adoptRules.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { backAddress } from "#features/party/ui/addresses.ts";
import { FormActions } from "#features/party/ui/FormActions.tsx";
import { Check, Choice, TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { navigate } from "#ui/route.ts";
import { Screen } from "#ui/Screen.tsx";
import { toast } from "#ui/Toast.tsx";
import { useForm } from "#ui/useForm.ts";
import { RulesetField } from "./RulesetField.tsx";
import { RulesPreview } from "./RulesPreview.tsx";

const SHARES = [
  ["by-head", "A whole head, then keeps half"],
  ["weighted", "Half a head"],
] as const;

const ROUNDINGS = [
  ["down", "Down"],
  ["nearest", "Nearest"],
  ["up", "Up"],
] as const;

/** Tries other rules against the party. Nothing changes until they are adopted. */
export function RulesScreen({ ledger }: { ledger: Ledger }): JSX.Element {
  const back = backAddress("#/party/campaign");
  const form = useForm(`rules.${ledger.campaign.id}`, rulesDraftOf(ledger.campaign), readRules);
  const { draft, change, field, value } = form;
  const { cumulative, xpNotes } = baseRuleset(draft);
  const adopt = form.submit((rules) => {
    toast("Rules adopted", adoptRules(ledger, rules));
    navigate(back, { replace: true });
  });
  return (
    <Screen title="Levels and XP rules" back={back}>
      <Form onSubmit={adopt}>
        <div class="columns">
          <div class="stack party-table">
            <RulesetField value={draft.ruleset} onChange={(ruleset) => change(rulesDraftOf({ ruleset }))} />
            <TextField
              label="Level table"
              rows={Math.min(8, draft.table.split("\n").length + 1)}
              hint={`The ${cumulative ? "total" : "further"} XP for level 2, 3 and so on: one list for all, a line a class, or cells pasted from a spreadsheet.`}
              {...field("table")}
            />
            {value?.levelTables && (
              <ul class="muted" aria-label="The table as read">
                {value.levelTables.map(({ className, thresholds }) => (
                  <li key={className}>
                    {className || "Every class"}: level 2 at {formatNumber(thresholds[0] ?? 0)}
                    {thresholds.length > 1 &&
                      `, up to level ${thresholds.length + 1} at ${formatNumber(thresholds.at(-1) ?? 0)}`}
                  </li>
                ))}
              </ul>
            )}
            <div class="fields">
              <TextField label="XP per gold piece" {...field("xpPerGp")} />
              <TextField label="Multiply awards by" {...field("xpRate")} />
            </div>
            {value && ledger.standings.length > 0 && <RulesPreview ledger={ledger} change={value} />}
          </div>
          <div class="stack">
            <Choice
              label="In a division, a retainer counts as"
              value={draft.shares}
              options={SHARES}
              onChange={(shares) => change({ shares })}
            />
            <Choice
              label="Rounding"
              value={draft.rounding}
              options={ROUNDINGS}
              onChange={(rounding) => change({ rounding })}
            />
            <Check
              label={cumulative ? "At most one level a game session" : "XP beyond a new level is lost"}
              checked={draft.oneLevelCap}
              onChange={(oneLevelCap) => change({ oneLevelCap })}
            />
            <fieldset class="field">
              <legend>Each coin’s worth in gold pieces</legend>
              <div class="fields party-coins">
                {COINS.map((coin) => (
                  <TextField key={coin} label={coin} {...field(coin)} />
                ))}
              </div>
            </fieldset>
            <p class="muted">
              A new table re-levels everyone. The other rules apply to later awards. {xpNotes.join(" ")}
            </p>
          </div>
        </div>
        <FormActions submit="Adopt" discard={form.discard} back={back} />
      </Form>
    </Screen>
  );
}
