import { expect, test, vi } from "vitest";
import { breakWrites, openTab } from "#tests/support/tabs.ts";

const torch = { name: "torch", log: "marks", problem: () => null };

async function openTorches() {
  const tab = await openTab();
  const torches = tab.collection(torch);
  await torches.load();
  return { ...tab, torches };
}

const stored = (tab) => tab.readScope(["torch"]);

test("changesSince gives each write after a cursor once, appended marks included, and no device value", async () => {
  const { torches, flush, changesSince, deviceValue } = await openTorches();
  const [first, second] = [torches.add({ marks: "1" }), torches.add({ marks: "2" })];
  await flush();
  const { records, cursor } = await changesSince();
  expect(records.map(({ id }) => id).sort()).toEqual([first, second].sort());
  expect((await changesSince(cursor)).records).toEqual([]);
  torches.update(first, { marks: "13" });
  deviceValue("theme", "", () => true).value = "dark";
  await flush();
  const next = await changesSince(cursor);
  expect(next.records).toMatchObject([{ id: first, log: "13" }]);
  expect((await changesSince(next.cursor)).records).toEqual([]);
});

test("changesSince pages through a large change", async () => {
  const { applyChanges, changesSince, newRecord } = await openTorches();
  await applyChanges([newRecord(torch, { turns: -1 })]);
  const { cursor } = await changesSince();
  await applyChanges(Array.from({ length: 120 }, (_, turns) => newRecord(torch, { turns })));
  const turns = (await changesSince(cursor)).records.map(({ fields }) => fields.turns[1]);
  expect(turns).toEqual([...Array(120).keys()]);
});

test("a row made after one from a clock in 2099 sorts after it", async () => {
  const { torches } = await openTorches();
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.UTC(2099, 0, 1));
  torches.add({ turns: 1 });
  now.mockRestore();
  torches.add({ turns: 2 });
  torches.add({ turns: 3 });
  expect(torches.rows().map(({ turns }) => turns)).toEqual([1, 2, 3]);
});

test("writes that could not be saved are there after a reload, once, and the journal is then empty", async () => {
  const before = await openTorches();
  const mend = breakWrites("UnknownError");
  before.torches.add({ turns: 6 });
  expect([await before.flush(), before.survivesReload.value]).toEqual([false, true]);
  const after = await openTorches();
  expect(after.torches.rows()).toMatchObject([{ turns: 6 }]);
  mend();
  await after.flush();
  await before.flush();
  expect([await stored(after), Object.keys(localStorage)]).toMatchObject([[{ kind: "torch" }], []]);
});

test("a journal without room says that a reload would lose work", async () => {
  const { torches, flush, survivesReload } = await openTorches();
  const mend = breakWrites("UnknownError");
  vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new DOMException("Refused", "QuotaExceededError");
  });
  torches.add({ turns: 6 });
  await flush();
  expect(survivesReload.value).toBe(false);
  mend();
  await flush();
  expect(survivesReload.value).toBe(true);
});

test("a damaged journal is passed over", async () => {
  localStorage.setItem("tallybones.journal.x", '[{"kind":');
  expect((await openTorches()).torches.rows()).toEqual([]);
});

test("erasing leaves nothing of writes that were waiting", async () => {
  const tab = await openTorches();
  const mend = breakWrites("UnknownError");
  tab.torches.add({ turns: 6 });
  await tab.flush();
  mend();
  await tab.eraseEverything();
  await tab.flush();
  expect([await stored(tab), (await openTorches()).torches.rows()]).toEqual([[], []]);
});

test("a tab that has not heard of an erasure cannot write after it, and a new tab can", async () => {
  const [eraser, deaf] = [await openTorches(), await openTorches()];
  const id = deaf.torches.add({ marks: "1" });
  await deaf.flush();
  vi.spyOn(BroadcastChannel.prototype, "postMessage").mockImplementation(() => {});
  await eraser.eraseEverything();
  const heard = [];
  deaf.onNotice((notice) => heard.push(notice));
  deaf.torches.update(id, { marks: "12" });
  await deaf.flush();
  expect([await stored(eraser), heard]).toEqual([[], ["erased"]]);
  const fresh = await openTorches();
  fresh.torches.add({ turns: 1 });
  expect([await fresh.flush(), (await stored(fresh)).length]).toEqual([true, 1]);
});

test("erasing works with storage full", async () => {
  const tab = await openTorches();
  tab.torches.add({ turns: 6 });
  await tab.flush();
  breakWrites("QuotaExceededError");
  await tab.eraseEverything();
  expect(await stored(tab)).toEqual([]);
});
