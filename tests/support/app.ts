import { test as base, expect } from "@playwright/test";
import { serveSite } from "./site.js";

export { expect };

/** Collects what no journey may cause: an uncaught error, a policy violation, a request to another origin. */
export function watchForFaults(context, siteUrl) {
  const faults = [];
  context.on("weberror", (error) => faults.push(`Uncaught: ${error.error().stack}`));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(siteUrl).origin) faults.push(`Request to ${request.url()}`);
  });
  return faults;
}

/** Tests drive the production build. `page.goto("#/rules")` opens a screen. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context, baseURL }, use) => {
    const faults = watchForFaults(context, baseURL);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Visits once, turns the network off, and opens the app afresh at an address. */
export async function openOffline(page, address = "#/dice") {
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await page.context().setOffline(true);
  await page.goto("about:blank");
  await page.goto(address);
}

export async function expectSaved(page) {
  await expect(page.getByTestId("save-state")).toHaveText("Saved");
}

/** Taps a destination in the bottom bar, or More in the header. */
export async function goTo(page, destination) {
  const place =
    destination === "More" ? page.locator("main .header") : page.getByRole("navigation", { name: "Main" });
  await place.getByRole("link", { name: destination }).click();
}
