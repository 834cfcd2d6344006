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
