import { jumpTo } from "#tests/support/adventures.ts";
import { expect, goTo, test } from "#tests/support/app.ts";

const expectLocks = (page, count) => expect.poll(() => page.evaluate(() => window.locks.size)).toBe(count);

/** As a browser does, lets go of every lock when the page is hidden. */
function setHidden(page, hidden) {
  return page.evaluate((value) => {
    if (value) window.locks.clear();
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  }),
);

test("the rules keep the screen awake, again after a spell in another app, until they are left", async ({
  page,
}) => {
  await page.goto("#/rules");
  await expectLocks(page, 1);
  await page.getByRole("link", { name: /^Flail$/ }).click();
  await expect(page.getByRole("heading", { name: "Flail" })).toBeVisible();
  await expectLocks(page, 1);
  await setHidden(page, true);
  await expectLocks(page, 0);
  await setHidden(page, false);
  await expectLocks(page, 1);
  await goTo(page, "More");
  await expectLocks(page, 0);
});

test("an adventure keeps the screen awake in its list of rooms and in a room, until it is left", async ({
  page,
}) => {
  await page.goto("#/adventures");
  await page.getByRole("button", { name: "Open the example" }).click();
  await expectLocks(page, 1);
  await jumpTo(page, 8);
  await expectLocks(page, 1);
  await goTo(page, "More");
  await expectLocks(page, 0);
});

test("a lock that is refused without a gesture, as in Safari, is asked for again at a tap", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { request } = navigator.wakeLock;
    navigator.wakeLock.request = () => {
      window.wasAsked = true;
      return window.event?.type === "pointerup"
        ? request()
        : Promise.reject(new DOMException("", "NotAllowedError"));
    };
  });
  await page.goto("./");
  await page.waitForFunction(() => window.wasAsked);
  await expectLocks(page, 0);
  for (const face of ["7", "8"]) await page.getByRole("button", { name: face, exact: true }).tap();
  await expectLocks(page, 1);
});
