import type { JSX } from "preact";
import { formatCoins } from "#core/coins/coins.ts";
import type { Row } from "#core/records/kind.ts";
import { paymentDraft, readPayment } from "#features/party/loot/model/forms.ts";
import { PAYMENT_NAMES, type Payment } from "#features/party/loot/model/kinds.ts";
import { describeGain } from "#features/party/loot/model/payments.ts";
import { addPayment, changePayment, deletePayment } from "#features/party/loot/store/loot.ts";
import { Facts } from "#ui/Facts.tsx";
import { Choice, TextField } from "#ui/Field.tsx";
import { toast } from "#ui/Toast.tsx";
import { useForm } from "#ui/useForm.ts";
import { LootForm, type LootSheetProps } from "./LootForm.tsx";

const TYPES = (["spending", "wages", "income"] as const).map((type) => [type, PAYMENT_NAMES[type]] as const);

/** Records a payment, or shows an old one to be corrected. */
export function PaymentSheet({
  old,
  ledger,
  loot,
  values,
  onClose,
}: LootSheetProps & { old?: Row<Payment> }): JSX.Element {
  const parent = ledger.campaign.id;
  const form = useForm(`payment.${old?.id ?? parent}`, paymentDraft(old, values), (draft) =>
    readPayment(draft, old, loot.purse, values),
  );
  const nameOf = (character: string): string =>
    ledger.standings.find(({ id }) => id === character)?.name ?? "A former character";

  function save(payment: Payment): void {
    if (old) toast("Payment corrected", changePayment(old, payment));
    else toast(`Purse: ${describeGain(payment.coins)}`, addPayment(parent, payment));
  }

  return (
    <LootForm
      title="Payment"
      form={form}
      onSave={save}
      onDelete={old && (() => deletePayment(old.id))}
      onClose={onClose}
    >
      {old?.piles ? (
        <Facts
          facts={old.piles.map(({ character, coins }) => [
            nameOf(character),
            formatCoins(coins) || "Nothing",
          ])}
        />
      ) : (
        <>
          <Choice
            label="Kind"
            value={form.draft.type}
            options={TYPES}
            onChange={(type) => form.change({ type })}
          />
          <TextField
            label="Sum"
            placeholder="12 gp, 5 sp"
            hint={`${form.value ? `Purse: ${describeGain(form.value.coins)}. ` : ""}XP is left alone.`}
            {...form.field("sum")}
            autofocus
          />
        </>
      )}
      <div class="fields">
        <TextField label="For what" {...form.field("label")} />
        <TextField label="Date" type="date" {...form.field("day")} />
      </div>
    </LootForm>
  );
}
