import { expectSaved, test } from "./app.ts";

/** Each call starts Chromium on one profile. Its `kill` sends SIGKILL to every process of that browser. */
export function profile({ playwright, launchOptions, baseURL }) {
  return async (address, options = {}) => {
    const context = await playwright.chromium.launchPersistentContext(test.info().outputPath("profile"), {
      ...launchOptions,
      baseURL,
      hasTouch: true,
      ...options,
    });
    const page = context.pages()[0];
    await page.goto(address);
    await expectSaved(page);
    const devtools = await context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const { id } = processInfo.find(({ type }) => type === "browser");
    async function kill() {
      const closed = context.waitForEvent("close");
      // Playwright starts the browser as the leader of a process group of its own.
      process.kill(-id, "SIGKILL");
      await closed;
    }
    return { page, kill };
  };
}
