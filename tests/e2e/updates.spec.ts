import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as appTest, expect, expectSaved, goTo } from "#tests/support/app.ts";
import { backUp, recordsIn, rollsIn, storedData, storedRolls, visit } from "#tests/support/backups.ts";
import { button } from "#tests/support/controls.ts";
import { centreOf, face, rollCount, tapRolls } from "#tests/support/pad.ts";
import { buildNextRelease, serveReleases } from "#tests/support/releases.ts";
import { DIST } from "#tests/support/site.js";

const test = appTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await serveReleases();
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});

let nextRelease = "";

test.beforeAll(async () => {
  nextRelease = mkdtempSync(join(tmpdir(), "tallybones-next-"));
  await buildNextRelease(nextRelease);
});
test.afterAll(() => rmSync(nextRelease, { recursive: true }));

const releaseIn = (page) => page.evaluate(() => globalThis.release ?? 1);

async function install(page, rolls) {
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await tapRolls(page, rolls);
  await expectSaved(page);
}

/** Has the browser look for a new version, and gives the state in which its download ends. */
function fetchUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    await Promise.all([found, registration.update()]);
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return registration.waiting ? "installed" : "given up";
  });
}

async function acceptUpdate(page) {
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  expect(await releaseIn(page)).toBe(2);
}

test("a new version in mid-tally, with another tab open, loses no roll or draft and breaks no screen", async ({
  page,
  context,
  host,
}) => {
  await install(page, [1, 2]);
  const other = await context.newPage();
  await other.goto("#/data/restore");
  await other.getByLabel("Or paste a backup").fill("Half a draft");
  const place = await centreOf(face(page, 20));
  host.publish(nextRelease);
  await Promise.all([fetchUpdate(page), tapRolls(page, [3, 4])]);
  await expect(page.getByText("A new version is ready")).toBeVisible();
  expect(await centreOf(face(page, 20))).toEqual(place);

  await Promise.all([acceptUpdate(other), tapRolls(page, [5, 6])]);
  await expect(other.getByLabel("Or paste a backup")).toHaveValue("Half a draft");
  await tapRolls(page, [7]);
  for (const destination of await page.getByRole("navigation", { name: "Main" }).getByRole("link").all()) {
    await destination.click();
    await expect(destination).toHaveAttribute("aria-current", "page");
    await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("This screen failed");
  }
  expect(rollsIn(await recordsIn(await backUp(page)))).toEqual([1, 2, 3, 4, 5, 6, 7]);

  expect(await releaseIn(page)).toBe(1);
  await acceptUpdate(page);
  await goTo(page, "Dice");
  await expect(rollCount(page)).toHaveText("7");
});

test("an interrupted download leaves the old version working offline, and the next try succeeds", async ({
  page,
  context,
  host,
}) => {
  await install(page, [1]);
  host.publish(nextRelease, /assets\/party-.*js/);
  expect(await fetchUpdate(page)).toBe("given up");
  await context.setOffline(true);
  await page.reload();
  await tapRolls(page, [2]);
  expect(rollsIn(await recordsIn(await backUp(page)))).toEqual([1, 2]);
  expect(await releaseIn(page)).toBe(1);
  await expect(button(page, "Update")).toBeHidden();

  await context.setOffline(false);
  host.publish(nextRelease);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await acceptUpdate(page);
  expect(await storedRolls(page)).toEqual([1, 2]);
});

test("a migration that fails says so, and leaves the old data whole", async ({ page, host }) => {
  await install(page, [1, 2]);
  const before = await storedData(page);
  await page.addInitScript(() => (globalThis.nextMigration = "fails"));
  host.publish(nextRelease);
  await fetchUpdate(page);
  await acceptUpdate(page);
  await expect(page.getByRole("alert")).toContainText("could not be upgraded. It is untouched");
  expect(await storedData(page)).toEqual(before);
});

test("older code that meets a newer database says so, changes nothing, and can still export", async ({
  page,
  context,
  host,
}) => {
  await install(page, [1, 2]);
  const other = await context.newPage();
  await other.addInitScript(() => (globalThis.nextMigration = "works"));
  await other.goto("./");
  host.publish(nextRelease);
  await fetchUpdate(other);
  await acceptUpdate(other);
  await expect(rollCount(other)).toHaveText("2");

  await expect(page.getByRole("alert")).toContainText("a newer Tallybones stored your data");
  await tapRolls(page, [3]);
  await expect(page.getByTestId("save-state")).toHaveText("Not saved");
  await button(page, "Update").click();
  await expect(page.getByText("Export it before you reload")).toBeVisible();
  await visit(page, "#/data");
  expect(rollsIn(await recordsIn(await backUp(page)))).toEqual([1, 2, 3]);
  expect(await storedRolls(other)).toEqual([1, 2]);
});

test("after an update the new icon is served, and a later version's download is left alone", async ({
  page,
  host,
}) => {
  await install(page, [1]);
  host.publish(nextRelease);
  await fetchUpdate(page);
  const downloading = `tallybones ${host.url} third`;
  await page.evaluate((name) => caches.open(name), downloading);
  await acceptUpdate(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller.state === "activated");
  expect(await page.evaluate(async () => (await fetch("icon.svg")).text())).toContain("release 2");
  expect(await page.evaluate(() => caches.keys())).toContain(downloading);
});

test("caches that another site emptied are not called ready, and are filled again", async ({
  page,
  context,
  host,
}) => {
  await install(page, [1]);
  await visit(page, "#/more");
  await expect(page.getByText("Ready for offline use.")).toBeVisible();
  host.publish(DIST, /assets\/party-.*js/);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("Not stored for offline use")).toBeVisible();

  host.publish(DIST);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("Ready for offline use.")).toBeVisible();
  host.close();
  await page.reload();
  await goTo(page, "Party");
  await expect(page.getByRole("link", { name: "Add characters" })).toBeVisible();
});
