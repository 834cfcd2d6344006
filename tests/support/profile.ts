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
    async function kill() {
      const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
      const closed = context.waitForEvent("close");
      // One by one, since a browser that a wrapper script started leads no process group.
      for (const { id } of processInfo) {
        try {
          process.kill(id, "SIGKILL");
        } catch (error) {
          if (error.code !== "ESRCH") throw error; // Otherwise it had gone with its parent.
        }
      }
      await closed;
    }
    return { page, kill };
  };
}
