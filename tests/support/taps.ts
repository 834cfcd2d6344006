/** How many times a finger comes down while `work` runs. */
export async function tapsIn(page, work) {
  await page.evaluate(() => {
    window.taps = 0;
    window.onpointerdown = () => window.taps++;
  });
  await work();
  return page.evaluate(() => window.taps);
}
