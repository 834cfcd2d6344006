import { fileURLToPath } from "node:url";
import { chunkKind, encodeFaces } from "#features/dice/rolls/model/chunk.ts";
import { dieKind, seriesKind } from "#features/dice/rolls/model/die.ts";
import { noteKind } from "#features/notes/model/note.ts";
import { expect, test } from "#tests/support/app.ts";
import { median, percentile, report, timeTaps } from "#tests/support/measure.ts";
import { rollCount, tapRolls } from "#tests/support/pad.ts";
import { recordOf, seed } from "#tests/support/records.ts";
import { serveSite } from "#tests/support/site.js";

const FLOOR = fileURLToPath(new URL("floor", import.meta.url));
const deviceKind = { name: "device" };
const d20 = { sides: 20, marking: "numbers" };
const evenRolls = (length) => Array.from({ length }, (_, index) => ((index * 7) % 20) + 1);

/** A die as tapping would have stored it, in chunks of 256. */
function dieWith(id, rolls) {
  const faces = evenRolls(rolls);
  return [
    recordOf(dieKind, { ...d20, name: id, openSeries: id }, { id }),
    recordOf(seriesKind, { purpose: "test", date: "2026-01-01" }, { parent: id, id }),
    ...Array.from({ length: Math.ceil(rolls / 256) }, (_, index) =>
      recordOf(
        chunkKind,
        { sides: 20, faces: encodeFaces(faces.slice(index * 256, (index + 1) * 256)) },
        { parent: id },
      ),
    ),
  ];
}

const onPad = (id) => recordOf(deviceKind, { value: { ...d20, id } }, { id: "dice.pad" });

/** Runs in the page, after `timeTaps`. */
function timeStart() {
  const painted = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        window.afterPaint(resolve);
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  const moments = ["button[value='20']", "[data-testid=roll-count]", "h1, main > button"];
  window.padShown = Promise.all(moments.map(painted));
}

/** An installed page in a profile of its own, on disk, with the network off. */
async function install({ playwright, launchOptions }, url, records = []) {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const context = await playwright.chromium.launchPersistentContext("", { ...launchOptions, ...phone });
  const [page] = context.pages();
  await page.addInitScript(timeTaps);
  await page.addInitScript(timeStart);
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  if (records.length > 0) await seed(page, records);
  await context.setOffline(true);
  const devtools = await context.newCDPSession(page);
  return {
    page,
    /** Throttling keeps a core busy, so only the page being measured is slowed. */
    async slowed(work) {
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await work();
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    },
    async start() {
      await page.goto("about:blank");
      await page.goto(url, { waitUntil: "commit" });
      return page.evaluate(() => window.padShown);
    },
  };
}

let floorSite = null;
test.beforeAll(async () => {
  floorSite = await serveSite(FLOOR);
});
test.afterAll(() => floorSite.close());

test("tap to paint", async ({ playwright, launchOptions, baseURL }) => {
  const browser = { playwright, launchOptions };
  const subjects = [
    await install(browser, floorSite.url),
    await install(browser, baseURL),
    await install(browser, baseURL, [...dieWith("short", 100), onPad("short")]),
    await install(browser, baseURL, [...dieWith("long", 100_000), onPad("long")]),
  ];
  for (const subject of subjects) await subject.start();
  await expect(rollCount(subjects[3].page)).toHaveText("100000");
  await subjects[3].page.waitForTimeout(5000);
  // They take turns, so that a busy moment falls on all alike.
  for (let round = 0; round < 12; round++) {
    for (const { page, slowed } of subjects) {
      await slowed(async () => {
        for (const roll of evenRolls(20)) {
          await tapRolls(page, [roll]);
          await page.waitForTimeout(150 + ((roll * 7) % 17));
        }
      });
    }
  }
  await expect(rollCount(subjects[3].page)).toHaveText("100240");
  const times = await Promise.all(subjects.map(({ page }) => page.evaluate(() => window.tapTimes)));
  const [floor, fresh, short, long] = times.map((taps) => percentile(taps, 0.95));
  const [floorFirst, freshFirst] = times.map((taps) => percentile(taps.slice(0, 120), 0.95));
  report("Floor, 95th percentile", floor, "ms");
  report("A new user's first 120 taps, against the floor's", freshFirst / floorFirst, "×", 1.25);
  report("A new user's first 240, against the floor", fresh / floor, "×", 1.25);
  report("With 100 rolls, against the floor", short / floor, "×", 1.25);
  report("With 100,000 rolls, against the floor", long / floor, "×", 1.25);
  report("100,000 against 100", long / short, "×", 1.2);
  for (const { page } of subjects) await page.context().close();
});

test("offline start", async ({ playwright, launchOptions, baseURL }) => {
  const browser = { playwright, launchOptions };
  const note = {
    title: "Game night",
    day: "2026-01-01",
    text: "The party went down the stairs. ".repeat(60),
  };
  const years = [
    ...Array.from({ length: 200 }, (_, index) => dieWith(`die${index}`, 5000)).flat(),
    ...Array.from({ length: 2000 }, () => recordOf(noteKind, note)),
    onPad("die7"),
  ];
  const subjects = [
    await install(browser, floorSite.url),
    await install(browser, baseURL),
    await install(browser, baseURL, years),
  ];
  const times = subjects.map(() => []);
  for (let round = 0; round < 24; round++) {
    for (const [index, { start, page, slowed }] of subjects.entries()) {
      await slowed(async () => times[index].push(await start()));
      await page.waitForTimeout(1500); // The background work starts, and ends.
    }
  }
  await expect(rollCount(subjects[2].page)).toHaveText("5000");
  // The first starts fill the browser's cache of compiled code.
  const medians = (moment) => times.map((starts) => median(starts.slice(3).map((start) => start[moment])));
  const [floor, empty, full] = medians(0);
  const [, emptyWhole, fullWhole] = medians(1);
  report("Floor, median", floor, "ms");
  report("Empty", empty, "ms");
  report("Empty against the floor", empty / floor, "×", 1.25);
  report("200 dice, a million rolls, 2,000 notes", full, "ms");
  report("Full against empty", full / empty, "×", 1.2);
  report("Until the counts show too, empty, against the floor", emptyWhole / floor, "×", 1.4);
  report("Until the counts show too, full, against the floor", fullWhole / floor, "×", 1.4);
  // The die's name comes with its stored rolls.
  const [, emptyRead, fullRead] = medians(2);
  report("Until the stored rolls are read, empty", emptyRead, "ms");
  report("Until the stored rolls are read, full", fullRead, "ms");
  for (const { page } of subjects) await page.context().close();
});
