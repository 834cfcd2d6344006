import { afterEach, expect, test, vi } from "vitest";
import { campaignRecords } from "#tests/support/campaignRecords.ts";
import { openTab } from "#tests/support/tabs.ts";

const ID = "campaign";
const xpOf = (ledger) => ledger.standings.map(({ xp }) => xp);
const opened = [];

afterEach(() => Promise.all(opened.splice(0).map((tab) => tab.flush())));

async function openParty() {
  const tab = await openTab(() => [
    import("#features/party/awards/store/awards.ts"),
    import("#features/party/campaigns/store/campaigns.ts"),
    import("#features/party/ledger/store/checkpoints.ts"),
    import("#features/party/ledger/store/ledger.ts"),
    import("#features/party/ledger/store/recentLedger.ts"),
    import("@preact/signals"),
  ]);
  opened.push(tab);
  await Promise.all([tab.deviceValuesLoaded, tab.campaigns.load()]);
  return tab;
}

/** 30 game sessions of 10 awards, which give two characters 600 XP each, and a checkpoint of them. */
async function playLongCampaign() {
  const tab = await openParty();
  const records = campaignRecords({ Ada: {}, Bram: {} }, Array(30).fill(Array(10).fill(4)));
  await tab.applyChanges(records);
  expect(xpOf(await tab.loadLedger(ID))).toEqual([600, 600]);
  await vi.waitUntil(() => tab.hasCheckpoint(ID), 20_000);
  await tab.flush();
  return records;
}

/** The first ledger that a screen gets. `then` runs before anything more can load. */
function firstLedger(tab, then = () => {}) {
  return new Promise((resolve) => {
    const stop = tab.effect(() => {
      const ledger = tab.recentLedgerOf(ID);
      if (!ledger) return;
      queueMicrotask(() => {
        stop();
        then(ledger);
        resolve(ledger);
      });
    });
  });
}

test("a long campaign takes an award from its last game session alone, and the whole ledger agrees", async () => {
  await playLongCampaign();
  const tab = await openParty();
  let shown = null;
  const first = await firstLedger(tab, (ledger) => {
    tab.makeAward(ledger, { xp: 100 });
    shown = tab.recentLedgerOf(ID);
  });
  expect([first.entries.length, xpOf(first)]).toEqual([10, [600, 600]]);
  expect([shown.evenings.at(-1).number, xpOf(shown)]).toEqual([31, [650, 650]]);
  await tab.loadLedger(ID);
  const whole = tab.recentLedgerOf(ID);
  expect([whole.entries.length, whole.sessions.length, xpOf(whole)]).toEqual([301, 31, [650, 650]]);
});

test.each([
  [
    "changed",
    (store, record) =>
      store.put({ ...record, sequence: 1e6, fields: { ...record.fields, xp: [record.created, 104] } }),
    650,
  ],
  ["removed for good", (store, { kind, parent, id }) => store.delete([kind, parent, id]), 598],
])("a checkpoint is not used once an early award was %s behind its back", async (_, change, xp) => {
  const award = (await playLongCampaign()).find(({ kind }) => kind === "ledgerEntry");
  const tab = await openParty();
  await tab.onStore((store) => change(store, award));
  expect(xpOf(await firstLedger(tab))).toEqual([xp, xp]);
});
