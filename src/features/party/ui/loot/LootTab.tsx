import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Row } from "../../../../core/records/kind.ts";
import { formatDay } from "../../../../core/text/day.ts";
import { coinsInGp, formatCoins, formatGp } from "../../../../core/treasure/coins.ts";
import { navigate, route } from "../../../../ui/route.ts";
import type { Campaign } from "../../model/campaign.ts";
import { type CountedHaul, describeItem } from "../../model/loot/loot.ts";
import { describeGain } from "../../model/loot/payments.ts";
import { FATE_NAMES, PLACE_NAMES, paymentTitle } from "../../model/loot/records.ts";
import { rulesOf } from "../../model/rules.ts";
import { ledgerOf } from "../../store/ledger.ts";
import { LOOT_ADDRESS, lootOf } from "../../store/loot.ts";
import { AddHaulSheet } from "./AddHaulSheet.tsx";
import { DivideSheet } from "./DivideSheet.tsx";
import { HaulSheet } from "./HaulSheet.tsx";
import { HomecomingSheet } from "./HomecomingSheet.tsx";
import { ItemSheet } from "./ItemSheet.tsx";
import { type LootLine, LootList } from "./LootList.tsx";
import { PaymentSheet } from "./PaymentSheet.tsx";

const SHEETS = {
  add: AddHaulSheet,
  divide: DivideSheet,
  haul: HaulSheet,
  town: HomecomingSheet,
  item: ItemSheet,
  pay: PaymentSheet,
};

export function LootTab({ campaign }: { campaign: Row<Campaign> }): JSX.Element | null {
  const [sheet, setSheet] = useState<{ name: keyof typeof SHEETS; id?: string }>();
  const askedForTown = route.value.query.has("town");
  useLayoutEffect(() => {
    if (!askedForTown) return;
    navigate(LOOT_ADDRESS, { replace: true });
    setSheet({ name: "town" });
  }, [askedForTown]);
  const [ledger, loot] = [ledgerOf(campaign.id), lootOf(campaign.id)];
  if (!ledger || !loot) return null;

  const values = rulesOf(campaign).coins;
  const open = (name: keyof typeof SHEETS, id?: string) => () => setSheet({ name, id });
  const haulLine = (haul: CountedHaul): LootLine => ({
    ...haul,
    title: haul.label,
    detail: `${PLACE_NAMES[haul.place]} · ${formatDay(haul.day)}${haul.awards.length > 1 ? " · Awarded twice: tap to correct" : ""}`,
    amount: formatGp(haul.gp),
    open: open("haul", haul.id),
  });
  const itemLine = (item: (typeof loot.items)[number]): LootLine => ({
    ...item,
    title: describeItem(item),
    detail:
      item.fate === "kept"
        ? `With ${ledger.standings.find(({ id }) => id === item.holder)?.name ?? "the party"}`
        : FATE_NAMES[item.fate],
    amount:
      item.fate === "sold"
        ? formatCoins(item.soldFor ?? {})
        : item.gp === undefined
          ? "Unvalued"
          : formatGp(item.gp),
    open: open("item", item.id),
  });
  const away = loot.hauls.filter(({ place }) => place === "carried" || place === "stashed");
  const history = [
    ...loot.hauls.filter(({ place }) => place === "home" || place === "lost").map(haulLine),
    ...loot.items.filter(({ fate }) => fate !== "kept").map(itemLine),
    ...loot.payments.map((payment) => ({
      ...payment,
      title: paymentTitle(payment),
      detail: formatDay(payment.day),
      amount: describeGain(payment.coins),
      open: open("pay", payment.id),
    })),
  ];
  const Shown = sheet && SHEETS[sheet.name];
  return (
    <div class="columns">
      <div class="stack">
        <section class="card stack">
          <div class="spread">
            <h2>Purse</h2>
            <p class="figure">{formatGp(coinsInGp(loot.purse, values))}</p>
          </div>
          <p data-testid="purse">{formatCoins(loot.purse) || "No coins"}</p>
          {Object.values(loot.purse).some((count) => count < 0) && (
            <p class="error">More of a coin has gone out than came in. Correct a payment or a haul below.</p>
          )}
          <div class="fields">
            <button type="button" onClick={open("pay")}>
              Spend or receive
            </button>
            <button type="button" onClick={open("divide")}>
              Divide coins
            </button>
          </div>
        </section>
        <LootList heading="Not home yet" lines={away.map(haulLine)} />
        <div class="fields">
          <button type="button" class={away.length > 0 ? undefined : "primary"} onClick={open("add")}>
            Add treasure
          </button>
          {away.length > 0 && (
            <button type="button" class="primary" onClick={open("town")}>
              Back in town
            </button>
          )}
        </div>
        {loot.hauls.length === 0 && (
          <p class="empty">
            Add treasure as the party finds it. It earns its XP when they get it back to town.
          </p>
        )}
      </div>
      <div class="stack">
        <LootList heading="Items" lines={loot.items.filter(({ fate }) => fate === "kept").map(itemLine)} />
        <LootList heading="History" lines={history} />
      </div>
      {Shown && (
        <Shown
          key={sheet.id}
          ledger={ledger}
          loot={loot}
          values={values}
          id={sheet.id}
          onClose={() => setSheet(undefined)}
        />
      )}
    </div>
  );
}
