import { readFile } from "node:fs/promises";
import { expect } from "./app.ts";

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const link = (page, name) => page.getByRole("link", { name });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const press = (page, name) => button(page, name).click();

/** Presses Tab until a control has the focus. */
export async function tabTo(page, control) {
  await control.waitFor();
  for (let presses = 0; !(await control.evaluate((element) => element.matches(":focus"))); presses++) {
    expect(presses).toBeLessThan(30);
    await page.keyboard.press("Tab");
  }
}

/** Presses a button, and gives the name and the bytes of the file that it downloads. */
export async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Taps a control, and then the same spot again, whatever lies there by then. */
export async function doubleTap(page, control, gap = 150, { force = false } = {}) {
  await control.hover({ force });
  const box = await control.boundingBox();
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  const session = await page.context().newCDPSession(page);
  // The touches carry their own times and are not awaited one by one, so a busy machine cannot stretch the gap.
  const began = Date.now();
  const touch = (type, points, after) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points,
      timestamp: (began + after) / 1000,
    });
  const tap = (after) => [touch("touchStart", touchPoints, after), touch("touchEnd", [], after)];
  const first = tap(0);
  await new Promise((resolve) => setTimeout(resolve, gap));
  await Promise.all([...first, ...tap(gap)]);
  await session.detach();
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 50))));
}
