import { defineConfig } from "@playwright/test";
import journeys from "../../playwright.config.ts";

export default defineConfig({
  ...journeys,
  testDir: ".",
  testMatch: "makeSamples.ts",
  outputDir: "../../test-results",
  timeout: 600_000,
});
