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

function run(command) {
  console.error(`Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
}

/** Installs Debian packages, and says whether it was able to try: that takes root and apt. */
export function installPackages(packages) {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return false;
  run(`apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y ${packages}`);
  return true;
}

function installChromium() {
  if (!installPackages("chromium")) run("npx playwright install chromium");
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
