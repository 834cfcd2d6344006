// Rolls a drawn d20 before the camera in real time. `MINUTES=60 npm run bench -- camera.bench` makes it an hour.
import { execFileSync } from "node:child_process";
import jpeg from "jpeg-js";
import { seededRandom } from "#core/stats/seededRandom.ts";
import { expect, openOffline, test } from "#tests/support/app.ts";
import { button } from "#tests/support/controls.ts";
import { median, percentile, report } from "#tests/support/measure.ts";
import { rollCount } from "#tests/support/pad.ts";
import { drawTray } from "#tests/support/vision/drawTray.ts";
import { filmRolls } from "./camera/filmRolls.js";

const MINUTES = Number(process.env.MINUTES ?? 1);
const ROLLS_A_MINUTE = 40;
const STAGES = 8;
const VIEW = { width: 1280, height: 720, surface: { isWooden: true } };

/** Each face twice, on the left and the right by turns. */
function drawPoses() {
  const random = seededRandom(2);
  return Array.from({ length: 40 }, (_, index) => {
    const face = (index % 20) + 1;
    const place = { x: 200 + 600 * (index % 2) + 280 * random(), y: 150 + 420 * random() };
    const picture = drawTray({
      ...VIEW,
      dice: [{ sides: 20, size: 170, face, angle: 7 * random(), ...place }],
    });
    return { face, jpeg: jpeg.encode(picture, 85).data.toString("base64") };
  });
}

/** In megabytes. The renderer's process holds the page and both workers. */
async function memoryOf(browserTools, pageTools) {
  await pageTools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await pageTools.send("Runtime.getHeapUsage");
  const { processInfo } = await browserTools.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return { heap: usedSize / 1e6, renderer: Math.max(...kilobytes.split("\n").map(Number)) / 1e3 };
}

test("rolling before the camera", async ({ browser, context, page }) => {
  test.setTimeout((5 + 3 * MINUTES) * 60_000);
  await openOffline(page);
  await page.evaluate(filmRolls, drawPoses());
  await page.getByRole("link", { name: "Camera", exact: true }).click();
  await button(page, "Start camera").click();
  await expect(page.getByTestId("camera")).toHaveAttribute("data-motion", "still");
  const tools = [await browser.newBrowserCDPSession(), await context.newCDPSession(page)];
  const roll = (count) => page.evaluate((rolls) => window.rollBeforeCamera(rolls), count);

  await roll(20);
  const [delays, longTasks] = [[], []];
  let rolled = 20;
  for (let stage = 0; stage < STAGES; stage++) {
    const count = Math.ceil((MINUTES * ROLLS_A_MINUTE) / STAGES);
    const timings = await roll(count);
    rolled += count;
    delays.push(...timings.delays);
    longTasks.push(...timings.longTasks);
    const { heap, renderer } = await memoryOf(...tools);
    console.log(
      `  After ${rolled} rolls: page's heap ${heap.toFixed(1)} MB, renderer ${renderer.toFixed(0)} MB`,
    );
  }
  report(`Recorded, of ${rolled}`, Number(await rollCount(page).textContent()), "rolls");
  report("Rest to recorded, median", median(delays), "ms", 500);
  report("Rest to recorded, 95th percentile", percentile(delays, 0.95), "ms", 500);
  report("Page tasks over 50 ms", longTasks.length, "tasks", 0);
  report("The longest of them", Math.max(0, ...longTasks), "ms");
});
