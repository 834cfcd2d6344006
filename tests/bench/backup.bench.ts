import { writeFileSync } from "node:fs";
import { chunkKind, encodeFaces } from "#features/dice/rolls/model/chunk.ts";
import { noteKind } from "#features/notes/model/note.ts";
import { expect, test } from "#tests/support/app.ts";
import {
  backupOf,
  confirmRestore,
  dieWithRolls,
  downloadBy,
  recordsIn,
  rollsIn,
  visit,
} from "#tests/support/backups.ts";
import { button } from "#tests/support/controls.ts";
import { longestTask, report, throttle } from "#tests/support/measure.ts";
import { recordOf } from "#tests/support/records.ts";

/** As the pad stores them, which takes more records than an imported file does. */
const ROLLS_A_CHUNK = 250;
const CHUNKS_A_DIE = 20;
const NOTE = "The party went down the stair, parleyed with the goblins, and found 40 gp.\n".repeat(27);

/** A share of 200 dice, a million rolls and 2,000 notes of 2 kB. */
function library(share) {
  const rolls = Array.from({ length: ROLLS_A_CHUNK }, (_, roll) => 1 + ((roll * roll) % 20));
  const dice = Array.from({ length: 200 * share }, (_, index) => {
    const records = dieWithRolls(`Die ${index}`, rolls);
    const more = () =>
      recordOf(chunkKind, { sides: 20, faces: encodeFaces(rolls) }, { parent: records[1].id });
    return [...records, ...Array.from({ length: CHUNKS_A_DIE - 1 }, more)];
  });
  const notes = Array.from({ length: 2000 * share }, (_, index) =>
    recordOf(noteKind, { title: `Evening ${index}`, day: "2026-01-01", text: `${index}\n${NOTE}` }),
  );
  return [...dice.flat(), ...notes];
}

/** Notes each value that a progress bar shows, and the heap's size at that moment. */
function watchProgress() {
  window.watched = { values: new Set(), heap: 0, startHeap: performance.memory.usedJSHeapSize };
  window.watcher ??= setInterval(() => {
    window.watched.values.add(document.querySelector("progress")?.value);
    window.watched.heap = Math.max(window.watched.heap, performance.memory.usedJSHeapSize);
  }, 20);
}

async function measure(page, work) {
  await (await page.context().newCDPSession(page)).send("HeapProfiler.collectGarbage");
  await page.evaluate(watchProgress);
  const start = performance.now();
  const longest = await longestTask(page, work);
  const seconds = (performance.now() - start) / 1000;
  const { steps, megabytes } = await page.evaluate(() => ({
    steps: window.watched.values.size,
    megabytes: (window.watched.heap - window.watched.startHeap) / 1e6,
  }));
  return { seconds, longest, steps, megabytes };
}

async function roundTrip(browser, baseURL, share) {
  const path = test.info().outputPath("backup.json");
  writeFileSync(path, await backupOf(library(share)));
  const page = await browser.newPage({ baseURL, viewport: { width: 360, height: 640 } });
  await page.goto("#/data/restore");
  await page.getByText("Ready for offline use").waitFor();
  await throttle(page);
  const restore = await measure(page, async () => {
    await page.getByLabel("Choose a backup file").setInputFiles(path);
    await confirmRestore(page);
  });
  await visit(page, "#/data");
  await button(page, "Back up everything").waitFor();
  let text = "";
  const exported = await measure(page, async () => {
    text = await downloadBy(page);
  });
  await page.close();
  expect(rollsIn(await recordsIn(text)).length).toBe(1_000_000 * share);
  return { Restore: restore, Export: exported, size: text.length / 1e6 };
}

test.use({
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, args: [...launchOptions.args, "--enable-precise-memory-info"] }),
});

test("export and restore of 200 dice, a million rolls and 2,000 notes", async ({ browser, baseURL }) => {
  const quarter = await roundTrip(browser, baseURL, 0.25);
  const whole = await roundTrip(browser, baseURL, 1);
  report("The file", whole.size, "MB");
  for (const name of ["Restore", "Export"]) {
    report(name, whole[name].seconds, "s");
    report(`${name}, longest task`, whole[name].longest, "ms", 100);
    report(`${name}, growth of the heap`, whole[name].megabytes, "MB");
    report(`${name}, progress shown`, whole[name].steps, "steps");
    report(
      `${name}, time against a quarter of the data`,
      whole[name].seconds / quarter[name].seconds,
      "×",
      5,
    );
    report(
      `${name}, memory against a quarter of the data`,
      whole[name].megabytes / quarter[name].megabytes,
      "×",
      5,
    );
  }
});
