import { noteKind } from "#features/notes/model/note.ts";
import { expect, test } from "#tests/support/app.ts";
import { longestTask, median, report, throttle } from "#tests/support/measure.ts";
import { recordOf, seed } from "#tests/support/records.ts";

const WORDS = "the party’s torch went out before a door of old bronze and Ada heard goblins singing".split(
  " ",
);
/** Common, rare, absent, and several words at once. */
const QUERIES = ["g", "clue77x", "basilisk", "bronze torch", "clue150x", "zz", "door ada"];

function notes(count) {
  return Array.from({ length: count }, (_, index) => {
    const words = Array.from({ length: 400 }, (_word, at) => WORDS[(at * at + index + at) % WORDS.length]);
    const day = new Date(Date.UTC(2020, 0, index)).toISOString().slice(0, 10);
    return recordOf(noteKind, { title: `Night ${index}`, day, text: `${words.join(" ")} clue${index}x.` });
  });
}

async function openWith(page, records, address) {
  await page.goto("#/notes");
  await seed(page, records);
  await page.goto("about:blank");
  await page.goto(address);
  await throttle(page);
}

/** From the input event to the frame after the results are drawn. */
function timeSearch(page, query) {
  return page.getByRole("searchbox").evaluate(async (box, text) => {
    const start = performance.now();
    box.value = text;
    box.dispatchEvent(new Event("input"));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, query);
}

test("a search of 2,000 notes against 200", async ({ page }) => {
  const all = notes(2000);
  const times = [];
  for (const count of [200, 2000]) {
    await openWith(page, all.slice(0, count), "#/notes");
    await expect(page.getByRole("listitem").first()).toBeVisible({ timeout: 60_000 });
    const each = [];
    for (const query of QUERIES) each.push(await timeSearch(page, query));
    await timeSearch(page, "clue77x");
    await expect(page.getByRole("listitem")).toHaveCount(1);
    await timeSearch(page, "");
    times.push(median(each));
    report(`First search of ${count} notes, the moment they appear`, each[0], "ms");
  }
  report("Search of 200 notes, median", times[0], "ms");
  report("Search of 2,000 notes, median", times[1], "ms", Math.max(100, 2 * times[0]));
});

test("opening a note of 1 MB", async ({ page }) => {
  const text = "Some **bold** words, a [link](#/party) and *more* of them.\n\n".repeat(17_000);
  const note = recordOf(noteKind, { title: "Long", day: "2020-01-01", text });
  await openWith(page, [note], "#/notes");
  await page.getByRole("listitem").waitFor();
  const longest = await longestTask(page, async () => {
    await page.getByRole("listitem").click();
    await page.locator("article strong").first().waitFor();
  });
  report("Longest task while a 1 MB note opens", longest, "ms", 100);
});
