// Builds the app, runs the unit and browser tests, and ends with their combined counts.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { requireChromium } from "./chromium.js";

const reports = mkdtempSync(join(tmpdir(), "tallybones-"));
const unitReport = join(reports, "unit.json");
const browserReport = join(reports, "browser.json");
const env = { ...process.env, CHROMIUM_PATH: requireChromium(), PLAYWRIGHT_JSON_OUTPUT_FILE: browserReport };

function succeeds(command) {
  return spawnSync(command, { shell: true, stdio: "inherit", env }).status === 0;
}

if (!succeeds("npm run build")) process.exit(1);
const unitPassed = succeeds(
  `npx vitest run --reporter=default --reporter=json --outputFile.json="${unitReport}"`,
);
const browserPassed = succeeds("npx playwright test --reporter=list,json");

const unit = JSON.parse(readFileSync(unitReport, "utf8"));
const browser = JSON.parse(readFileSync(browserReport, "utf8")).stats;
rmSync(reports, { recursive: true });

// A skipped test counts as failed, so that none is skipped unseen.
const passed = unit.numPassedTests + browser.expected;
const failed =
  unit.numTotalTests - unit.numPassedTests + browser.unexpected + browser.flaky + browser.skipped;
console.log(`${passed} passed, ${failed} failed`);
process.exit(unitPassed && browserPassed && failed === 0 ? 0 : 1);
