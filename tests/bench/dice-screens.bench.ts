import { seededRandom } from "#core/stats/seededRandom.ts";
import { simulateRolls } from "#features/dice/planner/model/simulateRolls.ts";
import { test } from "#tests/support/app.ts";
import { dieRecords } from "#tests/support/bag.ts";
import { longestTask, report, throttle } from "#tests/support/measure.ts";
import { seed } from "#tests/support/records.ts";

const random = seededRandom(1);
const fairRolls = (length) => simulateRolls(Array(20).fill(1 / 20), length, random);

async function measure(page, name, address, shown) {
  const start = performance.now();
  const longest = await longestTask(page, async () => {
    await page.evaluate((hash) => void setTimeout(() => location.assign(hash)), address);
    await shown.waitFor();
    report(`${name}, until shown`, performance.now() - start, "ms");
  });
  report(`${name}, longest task`, longest, "ms", 100);
}

async function openThrottled(page, records) {
  await page.goto("./");
  await seed(page, records);
  await page.reload();
  await page.getByTestId("roll-count").waitFor();
  await page.waitForTimeout(2000); // As long as it takes to reach for another screen.
  await throttle(page);
}

test("a planner simulation leaves the page free", async ({ page }) => {
  await openThrottled(page, []);
  await measure(page, "Planner simulation", "#/dice/plan", page.getByText("You need"));
});

test("a bag of 200 dice and a million rolls opens", async ({ page }) => {
  const records = Array.from({ length: 200 }, (_, index) =>
    dieRecords(
      `die${index}`,
      { name: `Die ${index}`, sides: 20, maker: `Maker ${index % 7}` },
      { rolls: fairRolls(5000) },
    ),
  );
  await openThrottled(page, records.flat());
  await measure(page, "Bag of 200 dice", "#/dice/bag", page.getByText("200 dice judged"));
  await measure(page, "Comparing 200 dice", "#/dice/compare", page.getByText("Most even first"));
});

test("the details of a million rolls open", async ({ page }) => {
  await openThrottled(page, dieRecords("long", { name: "Long", sides: 20 }, { rolls: fairRolls(1_000_000) }));
  await measure(
    page,
    "Details of a million rolls",
    "#/dice/die/long",
    page.getByText("Evidence over the rolls"),
  );
});
