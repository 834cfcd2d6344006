import { expect, expectSaved, test } from "#tests/support/app.ts";
import { median, report, throttle } from "#tests/support/measure.ts";
import { campaignRecords, openCampaign, standings } from "#tests/support/party.ts";

const RUNS = 5;
const AWARDS_A_SESSION = 10;
const PARTY = Object.fromEntries(
  Array.from({ length: 20 }, (_, index) => [
    `Character ${index + 1}`,
    { bonusPercent: (index % 3) * 5, share: index % 4 ? 1 : 0.5 },
  ]),
);

/** Taps Party, and gives the ms until the standings are painted, and until the ledger behind them is replayed. */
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
  await expectSaved(page);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.close();
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const cold = await context.newPage();
    await cold.goto("#/dice");
    await cold.getByTestId("roll-count").waitFor();
    await throttle(cold);
    times.push(await cold.evaluate(openParty));
    await cold.close();
  }
  await context.close();
  const [shown, replayed] = [0, 1].map((moment) => median(times.map((time) => time[moment])));
  return { shown, replayed };
}

test("the party screen opens from a cold page, with 20 characters, at 4× throttle", async ({
  browser,
  baseURL,
}) => {
  const tenth = await measure(browser, baseURL, 1000);
  const full = await measure(browser, baseURL, 10_000);
  report("Standings shown, 1,000 entries", tenth.shown, "ms");
  report("Standings shown, 10,000 entries", full.shown, "ms", Math.max(100, 2 * tenth.shown));
  report("Ledger replayed, 1,000 entries", tenth.replayed, "ms");
  report("Ledger replayed, 10,000 entries", full.replayed, "ms");
});
