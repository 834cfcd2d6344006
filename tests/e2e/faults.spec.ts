import { dieAddress } from "#features/dice/rolls/model/dieAddress.ts";
import { expectAccessible } from "#tests/support/accessibility.ts";
import { expect, expectSaved, goTo, test } from "#tests/support/app.ts";
import {
  backUp,
  backupOf,
  chooseBackup,
  dieWithRolls,
  downloadBy,
  recordsIn,
  restore,
  rollsIn,
  storedData,
  storedRolls,
  visit,
} from "#tests/support/backups.ts";
import { button } from "#tests/support/controls.ts";
import { centreOf, face, rollCount, strip, tapRolls } from "#tests/support/pad.ts";
import { awardXp, campaignRecords, expectXp, openCampaign } from "#tests/support/party.ts";
import { seed } from "#tests/support/records.ts";

const saveState = (page) => page.getByTestId("save-state");

async function exportedRolls(page) {
  await page.getByRole("link", { name: "Export", exact: true }).click();
  return rollsIn(await recordsIn(await downloadBy(page)));
}

async function openWithRolls(page, rolls) {
  await page.goto("./");
  await tapRolls(page, rolls);
  await expectSaved(page);
}

test("two tabs tally one die at once: nothing is lost or doubled, and each shows the other's", async ({
  page,
  context,
}) => {
  await openWithRolls(page, [20]);
  const other = await context.newPage();
  await other.goto("./");
  const [odd, even] = [1, 2].map((first) =>
    Array.from({ length: 18 }, (_, turn) => first + ((2 * turn) % 18)),
  );
  await Promise.all([tapRolls(page, odd), tapRolls(other, even)]);
  for (const tab of [page, other]) {
    await expect(rollCount(tab)).toHaveText("37");
    await expectSaved(tab);
  }
  expect(await strip(page)).toEqual(await strip(other));
  const stored = await storedRolls(page);
  expect(stored.filter((roll) => roll % 2 === 1)).toEqual(odd);
  expect(stored.filter((roll) => roll % 2 === 0)).toEqual([20, ...even]);
  await button(other, "Undo").click();
  await expect(rollCount(page)).toHaveText("36");
});

test("when storage is full the user is told, the work can be exported, and it is written once", async ({
  page,
  context,
  baseURL,
}) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  // Chromium remembers for a while how much room it had, so the quota is cut before the database opens.
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto("./");
  await tapRolls(page, [1, 2, 3]);
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await expect(saveState(page)).toHaveText("Not saved");
  await expectAccessible(page);
  expect(await exportedRolls(page)).toEqual([1, 2, 3]);
  await chooseBackup(page, await backupOf(dieWithRolls("Red", [9])));
  await button(page, "Restore").click();
  await expect(page.getByText(/Storage is full.*Nothing was changed/)).toBeVisible();

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await expectSaved(page);
  await expect(page.getByText("Your latest work waits")).toBeHidden();
  expect(await storedRolls(page)).toEqual([1, 2, 3]);
});

test("a connection closed under the app is reopened; while it cannot be, work waits and can be exported", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    const requests = [];
    window.closeConnections = () => requests.splice(0).map(({ result }) => result.close());
    IDBFactory.prototype.open = function (...parts) {
      if (window.refusing)
        throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
      requests.push(open.apply(this, parts));
      return requests.at(-1);
    };
  });
  await openWithRolls(page, [1]);
  await page.evaluate(() => window.closeConnections());
  await tapRolls(page, [2]);
  await expectSaved(page);
  const place = await centreOf(face(page, 20));

  await page.evaluate(() => (window.refusing = window.closeConnections()));
  await tapRolls(page, [3, 4]);
  await expect(page.getByRole("alert")).toContainText("Storage was cut off");
  await expect(saveState(page)).toHaveText("Not saved");
  expect(await centreOf(face(page, 20))).toEqual(place);
  expect(await exportedRolls(page)).toEqual([1, 2, 3, 4]);
  await expect(page.getByText("Storage could not be read")).toBeVisible();

  await page.evaluate(() => (window.refusing = false));
  await expectSaved(page);
  expect(await storedRolls(page)).toEqual([1, 2, 3, 4]);
});

test("when the browser empties the database under an open tab, what the tab shows is saved again", async ({
  page,
  context,
  baseURL,
}) => {
  await openWithRolls(page, [1, 2]);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", {
    origin: new URL(baseURL).origin,
    storageTypes: "indexeddb",
  });
  await tapRolls(page, [3]);
  await expectSaved(page);
  await expect
    .poll(async () => (await storedData(page)).map(({ kind }) => kind))
    .toEqual(["chunk", "die", "series"]);
  await page.reload();
  await expect(rollCount(page)).toHaveText("3");
});

test("a damaged record leaves the rest usable, and the backup restorable", async ({ page }) => {
  await openWithRolls(page, [1, 2]);
  const chunk = (await storedData(page)).find(({ kind }) => kind === "chunk");
  await seed(page, [
    { ...chunk, id: "bad-rolls", log: "99" },
    { kind: "die", parent: "", id: "shapeless", fields: 7 },
  ]);
  await page.reload();
  await expect(page.getByText("A damaged record was passed over")).toBeVisible();
  await tapRolls(page, [3]);
  await expect(rollCount(page)).toHaveText("3");
  await button(page, "Details").click();
  await expect(page.getByText("chunk/bad-rolls")).toBeVisible();
  expect(rollsIn(await recordsIn(await downloadBy(page)))).toEqual([1, 2, 3]);
  await expect(page.getByRole("alert")).toHaveText("The file leaves out 2 damaged records.");
  await expectAccessible(page);
  expect(await downloadBy(page, "Move them out to a file")).toContain("shapeless");
  await expect(page.getByText("chunk/bad-rolls")).toBeHidden();
  expect(await storedData(page)).toHaveLength(4);
});

test("a crash in one screen leaves the others usable, and export working", async ({ page }) => {
  await openWithRolls(page, [1]);
  await page.evaluate(() => {
    Object.defineProperty(document, "title", {
      set(title) {
        if (title.startsWith("Notes")) throw new Error("Broken screen");
      },
    });
  });
  await goTo(page, "Notes");
  await expect(page.getByRole("heading", { name: "This screen failed" })).toBeVisible();
  await goTo(page, "Dice");
  await tapRolls(page, [2]);
  expect(rollsIn(await recordsIn(await backUp(page)))).toEqual([1, 2]);
});

test("two tabs award XP in one campaign at once: each award counts once, in both", async ({
  page,
  context,
}) => {
  await openCampaign(page, campaignRecords({ Ada: {}, Bram: {} }));
  const other = await context.newPage();
  await other.goto("#/party");
  await Promise.all([awardXp(page, 100), awardXp(other, 30)]);
  for (const tab of [page, other]) {
    await expectXp(tab, [65, 65]);
    await expectSaved(tab);
  }
  const kinds = (await storedData(page)).map(({ kind }) => kind);
  expect(kinds).toEqual(["campaign", "character", "character", "gameSession", "ledgerEntry", "ledgerEntry"]);
});

test("where the connection is lost until a reload, Reload keeps the waiting rolls", async ({ page }) => {
  await openWithRolls(page, [1]);
  await page.evaluate(() => {
    const lost = () => {
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
    IDBDatabase.prototype.transaction = lost;
    IDBFactory.prototype.open = lost;
  });
  await tapRolls(page, [2, 3]);
  await expect(page.getByRole("alert")).toContainText("Reload to save your latest work");
  await expect(button(page, "Retry")).toBeHidden();
  await button(page, "Reload").click();
  await expectSaved(page);
  await expect(rollCount(page)).toHaveText("3");
  expect(await storedRolls(page)).toEqual([1, 2, 3]);
});

test("a write that never ends outlives the page", async ({ page }) => {
  await openWithRolls(page, [1]);
  await page.evaluate(() => {
    // A transaction that is kept busy holds up every later one.
    indexedDB.open("tallybones").onsuccess = ({ target: { result } }) => {
      const store = result.transaction("records", "readwrite").objectStore("records");
      const spin = () => (store.count().onsuccess = spin);
      window.spinning = spin();
    };
  });
  await page.waitForFunction(() => window.spinning);
  await tapRolls(page, [2, 3]);
  await expect(saveState(page)).toHaveText("Saving");
  await page.reload();
  await expect(rollCount(page)).toHaveText("3");
  await expectSaved(page);
});

test("with storage full, a die can be deleted and emptied from the bin", async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  const launch = () =>
    playwright.chromium.launchPersistentContext(test.info().outputPath("profile"), {
      ...launchOptions,
      baseURL,
    });
  const [die, ...rest] = dieWithRolls("Red", [9, 9]);
  const first = await launch();
  await first.pages()[0].goto("./");
  await restore(first.pages()[0], await backupOf([die, ...rest]));
  await first.close();

  // A browser that has just started has no memory of how much room there was.
  const context = await launch();
  const [page] = context.pages();
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(dieAddress(die.id));
  await button(page, "Edit die").click();
  await button(page, "Delete").click();
  await expect(page.getByText("Storage is full")).toBeVisible();
  await visit(page, "#/data/bin");
  await button(page, "Empty the bin").click();
  await button(page, "Delete for ever").click();
  await expect(page.getByText("Nothing is in the bin.")).toBeVisible();
  expect(await storedData(page)).toEqual([]);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await expectSaved(page);
  expect((await storedData(page)).map(({ fields }) => Object.keys(fields))).toEqual([["deleted"]]);
  await context.close();
});

test("erasing leaves nothing while another tab is tallying", async ({ page, context }) => {
  await openWithRolls(page, [1]);
  const other = await context.newPage();
  await other.goto("./");
  await expect(rollCount(other)).toHaveText("1");
  await other.evaluate(() => setInterval(() => dispatchEvent(new KeyboardEvent("keydown", { key: "7" })), 5));
  await expect(rollCount(page)).not.toHaveText("1");
  await visit(page, "#/data");
  await button(page, "Erase everything").click();
  await page.getByLabel("I understand").check();
  await Promise.all([
    page.waitForEvent("load"),
    other.waitForEvent("load"),
    button(page, "Erase it all now").click(),
  ]);
  await expect(rollCount(other)).toHaveText("0");
  expect(await storedData(page)).toEqual([]);
});
