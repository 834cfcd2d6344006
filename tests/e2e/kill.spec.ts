import { expect, expectSaved, test } from "#tests/support/app.ts";
import { storedRolls } from "#tests/support/backups.ts";
import { rollCount, tapRolls } from "#tests/support/pad.ts";

const KILLS = 2;

/** Each call starts Chromium on one profile. Its `kill` sends SIGKILL to every process of that browser. */
function profile({ playwright, launchOptions, baseURL }) {
  return async (address) => {
    const context = await playwright.chromium.launchPersistentContext(test.info().outputPath("profile"), {
      ...launchOptions,
      baseURL,
      hasTouch: true,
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

test("killed in mid-tally, again and again, it keeps all that showed as Saved, in order", async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  const start = profile({ playwright, launchOptions, baseURL });
  let [saved, tapped] = [[], []];
  for (let round = 0; round <= KILLS; round++) {
    const { page, kill } = await start("./");
    const found = await storedRolls(page);
    expect(found.slice(0, saved.length)).toEqual(saved);
    expect(found).toEqual(tapped.slice(0, found.length));
    await expect(rollCount(page)).toHaveText(String(found.length));

    const rolls = [1, 2, 3, 4, 5].map((roll) => roll + 5 * round);
    const hurried = [20, 19, 18].slice(0, round);
    await tapRolls(page, rolls);
    await expect(rollCount(page)).toHaveText(String(found.length + rolls.length));
    await expectSaved(page);
    await tapRolls(page, hurried);
    await kill();
    saved = [...found, ...rolls];
    tapped = [...saved, ...hurried];
  }
});

test("killed in mid-note, again and again, it keeps all that showed as Saved", async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  const start = profile({ playwright, launchOptions, baseURL });
  let [saved, typed] = ["", ""];
  for (let round = 0; round <= KILLS; round++) {
    const { page, kill } = await start("#/notes/evening?new");
    const note = page.getByLabel("Note", { exact: true });
    const found = await note.inputValue();
    expect([found.slice(0, saved.length), typed.slice(0, found.length)]).toEqual([saved, found]);

    saved = `${found}Room ${round}. `;
    typed = `${saved}Then`;
    await note.press("Control+End");
    await page.keyboard.type(saved.slice(found.length));
    await expectSaved(page);
    await page.keyboard.type("Then");
    await kill();
  }
});
