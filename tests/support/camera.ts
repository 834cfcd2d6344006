import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect } from "./app.ts";
import { button } from "./controls.ts";

let script = null;

async function bundle() {
  const entry = fileURLToPath(new URL("./vision/pageCamera.ts", import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: { write: false, lib: { entry, formats: ["iife"], name: "pageCamera" } },
  });
  return `if (navigator.mediaDevices) { ${output[0].code} }`;
}

/** Gives the page a camera that shows whatever `play` is given, and at first an empty tray. */
export async function fitCamera(page) {
  script ??= bundle();
  await page.addInitScript(await script);
}

export const camera = (page) => page.getByTestId("camera");

/** Shows each shot for one frame, and then stays on the last. `drawTray` says what a shot may hold. */
export const play = (page, shots) => page.evaluate((all) => window.testCamera.play(all), shots);

/** Enough frames of one shot to be a rest. */
export const held = (shot, frames = 6) => Array(frames).fill(shot);

export async function startCamera(page, firstShot = {}) {
  await page.evaluate((shot) => Object.assign(window.testCamera, { shot }), firstShot);
  await button(page, "Start camera").click();
  await expect(page.locator("video")).toBeVisible();
  await play(page, held(firstShot, 2));
}
