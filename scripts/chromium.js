import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Keeps Chromium from calling home. */
export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The program of that name on PATH, if any. */
export function onPath(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

function findChromium() {
  return [...NAMES.map(onPath), chromium.executablePath()].find((path) => path && existsSync(path));
}

function installChromium() {
  const command =
    process.getuid?.() === 0 && onPath("apt-get")
      ? "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium"
      : "npx playwright install chromium";
  console.error(`No Chromium found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
}

/** The Chromium in CHROMIUM_PATH or on PATH, installed first if need be. Exits with one line if there is none. */
export function requireChromium() {
  const set = process.env.CHROMIUM_PATH;
  if (!set && !findChromium()) installChromium();
  const path = set || findChromium();
  if (path && existsSync(path)) return path;
  console.error(
    `No Chromium${set ? ` at ${set}` : ""}: install the chromium package, or set CHROMIUM_PATH to its program.`,
  );
  process.exit(1);
}
