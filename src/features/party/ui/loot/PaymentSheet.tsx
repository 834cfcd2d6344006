import type { JSX } from "preact";
import { dayOf } from "../../../../core/text/day.ts";
import { refuse } from "../../../../core/text/reading.ts";
import { addCoins, formatCoins, scaleCoins } from "../../../../core/treasure/coins.ts";
import { Facts } from "../../../../ui/Facts.tsx";
import { Choice, TextField } from "../../../../ui/Field.tsx";
import { toast } from "../../../../ui/Toast.tsx";
import { useDraft } from "../../../../ui/useDraft.ts";
import { readCoins, writeCoins } from "../../model/loot/contents.ts";
import { describeGain, planSpending, sumPaid } from "../../model/loot/payments.ts";
import { PAYMENT_NAMES } from "../../model/loot/records.ts";
import { payments } from "../../store/loot.ts";
import { dayError, errorOf, LootForm, type LootSheetProps, nameError } from "./LootForm.tsx";

const TYPES = (["spending", "wages", "income"] as const).map((type) => [type, PAYMENT_NAMES[type]] as const);

/** Records a payment, or shows an old one to be corrected. */
export function PaymentSheet({ ledger, loot, values, id, onClose }: LootSheetProps): JSX.Element {
  const old = payments.get(id ?? "");
  const { type = "spending", label = "", day = dayOf(), piles } = old ?? {};
  const written = old ? writeCoins(sumPaid(old, values)) : "";
  const [draft, change, discard] = useDraft(`loot.pay.${id ?? ledger.campaign.id}`, {
    type,
    label,
    day,
    sum: written,
  });

  const typed =
    draft.sum.trim() === "" ? refuse("Enter a sum, such as “12 gp, 5 sp”.") : readCoins(draft.sum, values);
  const purseBefore = addCoins([loot.purse, scaleCoins(old?.coins ?? {}, -1)]);
  const planned =
    typed.ok && draft.type !== "income" ? planSpending(purseBefore, typed.value, values) : typed;
  const sameSum = old && draft.sum === written && (draft.type === "income") === (type === "income");
  const coins = sameSum ? old.coins : planned.ok && planned.value;

  function save(): void {
    const payment = { type: draft.type, label: draft.label.trim(), day: draft.day, coins: coins || {} };
    const saved = payments.add(payment, { parent: ledger.campaign.id, id });
    if (!old) toast(`Purse: ${describeGain(payment.coins)}`, () => payments.remove(saved));
    discard();
  }

  return (
    <LootForm
      title={piles ? "Coins divided" : "Spend or receive"}
      action="Save"
      errors={{
        sum: coins ? null : errorOf(planned),
        label: nameError(draft.label),
        day: dayError(draft.day),
      }}
      onSubmit={save}
      onDelete={old && (() => payments.remove(old.id))}
      onClose={onClose}
    >
      {(errors) => (
        <>
          {piles ? (
            <Facts
              facts={piles.map((pile) => [
                ledger.standings.find((standing) => standing.id === pile.character)?.name ??
                  "A former character",
                formatCoins(pile.coins) || "Nothing",
              ])}
            />
          ) : (
            <>
              <Choice
                label="Kind"
                value={draft.type}
                options={TYPES}
                onChange={(chosen) => change({ type: chosen })}
              />
              <TextField
                label="Sum"
                placeholder="12 gp, 5 sp"
                hint={`${coins ? `Purse: ${describeGain(coins)}. ` : ""}XP is left alone.`}
                value={draft.sum}
                error={errors.sum}
                onInput={(sum) => change({ sum })}
                autofocus
              />
            </>
          )}
          <div class="fields">
            <TextField
              label="For what"
              value={draft.label}
              error={errors.label}
              onInput={(words) => change({ label: words })}
            />
            <TextField
              label="Date"
              type="date"
              value={draft.day}
              error={errors.day}
              onInput={(date) => change({ day: date })}
            />
          </div>
        </>
      )}
    </LootForm>
  );
}
