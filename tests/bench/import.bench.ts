import { writeFileSync } from "node:fs";
import Papa from "papaparse";
import { test } from "#tests/support/app.ts";
import { longestTask, report, throttle } from "#tests/support/measure.ts";
import { fairRolls, lines } from "#tests/support/rollFiles.ts";

const rolls = fairRolls(20, 1_000_000);
const FILES = {
  "one a line": lines("", rolls),
  "in rows that name their die": lines(
    "No,Die,Roll",
    rolls,
    (roll, at) => `${at + 1},Red ${"ABCD"[at % 4]},${roll}`,
  ),
};

async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

for (const [layout, text] of Object.entries(FILES)) {
  test(`importing a million rolls, ${layout}`, async ({ page }) => {
    const path = test.info().outputPath("rolls.csv");
    writeFileSync(path, text);
    // Throttling does not reach workers, so the floor runs at full speed too: the CSV parser, making numbers.
    const parsing = await millisecondsOf(() =>
      Papa.parse(text, { dynamicTyping: true, skipEmptyLines: true }),
    );
    await page.goto("#/dice/import");
    const picker = page.getByLabel("Choose a file");
    await picker.waitFor();
    await page.waitForTimeout(2000); // As long as it takes to pick a file.
    await throttle(page);

    const add = page.getByRole("button", { name: /^Import \d/ });
    let reading = 0;
    let storing = 0;
    const longest = await longestTask(page, async () => {
      reading = await millisecondsOf(async () => {
        await picker.setInputFiles(path);
        await add.waitFor();
      });
      storing = await millisecondsOf(async () => {
        await add.click();
        await page.getByText("and 1,000,000 rolls").waitFor();
      });
    });
    report("Parsing alone", parsing, "ms");
    report("Reading, to the preview", reading, "ms");
    report("Storing", storing, "ms");
    report("Import against parsing alone", (reading + storing) / parsing, "×");
    report("Longest task", longest, "ms", 100);
  });
}
