import type { JSX } from "preact";
import { dayOf } from "../../../../core/text/day.ts";
import { formatNumber } from "../../../../core/text/format.ts";
import { accept } from "../../../../core/text/reading.ts";
import { formatCoins } from "../../../../core/treasure/coins.ts";
import { Check, SelectField, TextField } from "../../../../ui/Field.tsx";
import { toast } from "../../../../ui/Toast.tsx";
import { useDraft } from "../../../../ui/useDraft.ts";
import { readCoins } from "../../model/loot/contents.ts";
import { coinsHeld, planDivision, treasureShare } from "../../model/loot/payments.ts";
import { isActive } from "../../model/standing.ts";
import { payments } from "../../store/loot.ts";
import { errorOf, LootForm, type LootSheetProps } from "./LootForm.tsx";

const USUAL_SHARES = [0, 0.1, 0.15, 0.2, 0.25, 1 / 3, 0.5, 2 / 3, 0.75, 1, 1.5, 2, 3];

export function DivideSheet({ ledger, loot, values, onClose }: LootSheetProps): JSX.Element {
  const parent = ledger.campaign.id;
  const [draft, change, discard] = useDraft(`loot.divide.${parent}`, {
    sum: "",
    makeChange: false,
    shares: {} as Record<string, number>,
  });
  const sharers = ledger.standings.filter(isActive).map((standing) => ({
    standing,
    share: draft.shares[standing.id] ?? treasureShare(loot.payments, standing),
  }));
  const sum = draft.sum.trim() === "" ? accept(coinsHeld(loot.purse)) : readCoins(draft.sum, values);
  const planned = sum.ok
    ? planDivision(loot.purse, sum.value, sharers, { values, makeChange: draft.makeChange })
    : sum;
  const division = planned.ok ? planned.value : undefined;

  function divide(): void {
    if (!division) return;
    const id = payments.add(
      { type: "division", label: "", day: dayOf(), coins: division.coins, piles: division.piles },
      { parent },
    );
    toast("Coins divided", () => payments.remove(id));
    discard();
  }

  return (
    <LootForm
      title="Divide coins"
      action="Divide"
      errors={{ sum: errorOf(planned) }}
      onSubmit={divide}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <TextField
            label="Coins to divide"
            placeholder="The whole purse"
            hint={`The purse holds ${formatCoins(loot.purse) || "nothing"}.`}
            value={draft.sum}
            error={errors.sum}
            onInput={(typed) => change({ sum: typed })}
          />
          <div class="fields">
            {sharers.map(({ standing, share }, index) => (
              <SelectField
                key={standing.id}
                label={`${standing.name}’s share`}
                hint={division && `Gets ${formatCoins(division.piles[index]?.coins ?? {}) || "nothing"}`}
                value={share}
                options={[...new Set([...USUAL_SHARES, standing.share, share])]
                  .sort((a, b) => a - b)
                  .map((option) => [option, formatNumber(option, 2)])}
                onChange={(chosen) => change({ shares: { ...draft.shares, [standing.id]: chosen } })}
              />
            ))}
          </div>
          <Check
            label="Make change for what is left"
            checked={draft.makeChange}
            onChange={(makeChange) => change({ makeChange })}
          />
          <p role="status">
            {division
              ? `Left over: ${formatCoins(division.left) || "nothing"}. XP is left alone.`
              : !errors.sum && errorOf(planned)}
          </p>
        </>
      )}
    </LootForm>
  );
}
