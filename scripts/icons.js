// Draws the PNG icons in public/ from icon.svg.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { CHROMIUM_FLAGS, requireChromium } from "./chromium.js";

const svg = readFileSync("public/icon.svg", "utf8");
const browser = await chromium.launch({ executablePath: requireChromium(), args: CHROMIUM_FLAGS });

// iOS rounds the corners itself, and Android may crop to a circle, so those two fill the square and keep a margin.
for (const [name, size, margin] of [
  ["icon-192", 192, 0],
  ["icon-512", 512, 0],
  ["icon-maskable", 512, 48],
  ["apple-touch-icon", 180, 6],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin:${margin}px;overflow:hidden;background:${margin ? "#8f2f23" : "none"}">${svg}`,
  );
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
