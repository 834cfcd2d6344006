import { expect, test } from "vitest";
import { migrations } from "#data/migrations.ts";
import { openTab } from "#tests/support/tabs.ts";

const record = { kind: "torch", parent: "", id: "t", turns: 6 };
const changeTurns = (change) => async (_, transaction) => {
  const store = transaction.objectStore("records");
  const [stored] = await store.getAll();
  await store.put({ ...stored, turns: change(stored.turns) });
};

async function tabWithRecord() {
  const tab = await openTab();
  await tab.onStore((store) => store.put(record));
  return tab;
}

test("the migrations that a database lacks run in order", async () => {
  const { openMigrated } = await tabWithRecord();
  const steps = [...migrations, changeTurns((turns) => turns + 1), changeTurns((turns) => turns * 10)];
  const database = await openMigrated("tallybones", steps);
  expect(await database.getAll("records")).toEqual([{ ...record, turns: 70 }]);
});

test("a migration that fails leaves the old data whole, even after earlier steps have written", async () => {
  const { openMigrated, databaseFault, readScope } = await tabWithRecord();
  const steps = [...migrations, changeTurns(() => 0), () => Promise.reject(new Error("Broken step"))];
  await expect(openMigrated("tallybones", steps)).rejects.toThrow();
  expect(databaseFault.value).toBe("migration");
  expect(await readScope(["torch"])).toEqual([record]);
});

test("older code gives way to a newer database, says so and changes nothing", async () => {
  const { openMigrated, databaseFault, onStore } = await tabWithRecord();
  const newer = await openMigrated("tallybones", [...migrations, () => {}]);
  await expect(onStore((store) => store.clear())).rejects.toThrow();
  expect(databaseFault.value).toBe("newer");
  expect(await newer.getAll("records")).toEqual([record]);
});
