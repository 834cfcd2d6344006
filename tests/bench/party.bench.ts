import { expect, expectSaved, test } from "#tests/support/app.ts";
import { longestTask, median, report, throttle } from "#tests/support/measure.ts";
import { campaignRecords, openCampaign, standings } from "#tests/support/party.ts";

const RUNS = 3;
const AWARDS_A_SESSION = 10;
const PARTY = Object.fromEntries(
  Array.from({ length: 20 }, (_, index) => [
    `Character ${index + 1}`,
    { bonusPercent: (index % 3) * 5, share: index % 4 ? 1 : 0.5 },
  ]),
);

/** Taps Party, and gives the ms until the standings are painted, and until an award can be made. */
function openParty() {
  const until = (selector) =>
    new Promise((resolve) => {
      const look = () => {
        if (!document.querySelector(selector)) return requestAnimationFrame(look);
        // A message posted during a frame arrives once that frame is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - start);
        port2.postMessage(null);
      };
      requestAnimationFrame(look);
    });
  const start = performance.now();
  document.querySelector("nav a[href='#/party']").click();
  return Promise.all([until(".party-standing"), until("[aria-busy=false] .party-standing")]);
}

async function measure(browser, baseURL, entries) {
  const context = await browser.newContext({ baseURL, viewport: { width: 360, height: 640 } });
  const page = await context.newPage();
  const sessions = Array.from({ length: entries / AWARDS_A_SESSION }, (_, week) =>
    Array.from({ length: AWARDS_A_SESSION }, (_, award) => 100 + ((week * 37 + award * 91) % 900)),
  );
  await openCampaign(page, campaignRecords(PARTY, sessions));
  await page.getByRole("button", { name: "Noted" }).click();
  await expect(standings(page)).toHaveCount(20);
  await page.waitForTimeout(2000); // The checkpoint is kept after a pause.
  await expectSaved(page);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.close();
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const cold = await context.newPage();
    await cold.goto("#/dice");
    await cold.getByTestId("roll-count").waitFor();
    await throttle(cold);
    await cold.waitForTimeout(2000); // As long as it takes to reach for another screen.
    const longest = await longestTask(cold, async () => {
      times.push(await cold.evaluate(openParty));
      await cold.waitForTimeout(8000); // The rest of the ledger is read meanwhile.
    });
    times.at(-1).push(longest);
    await cold.close();
  }
  await context.close();
  const [shown, ready, longest] = [0, 1, 2].map((figure) => median(times.map((time) => time[figure])));
  return { shown, ready, longest };
}

test("the party screen opens from a cold page, with 20 characters, at 4× throttle", async ({
  browser,
  baseURL,
}) => {
  const tenth = await measure(browser, baseURL, 1000);
  const full = await measure(browser, baseURL, 10_000);
  report("Standings shown, 1,000 entries", tenth.shown, "ms");
  report("Standings shown, 10,000 entries", full.shown, "ms", Math.max(100, 2 * tenth.shown));
  report("Until an award can be made, 1,000 entries", tenth.ready, "ms", 700);
  report("Until an award can be made, 10,000 entries", full.ready, "ms", 700);
  report("Longest task while 10,000 entries are read", full.longest, "ms", 100);
});
