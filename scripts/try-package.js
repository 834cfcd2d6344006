// Installs the package in a scratch folder outside the checkout, and runs both commands from there.
// It tries the tarball of `npm pack`, or with --git, this repository's last commit as a git URL.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const checkout = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "tallybones-package-"));
const program = join(scratch, "node_modules", ".bin", "tallybones");

function npm(folder, ...args) {
  execFileSync("npm", [...args, "--loglevel=error"], { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
}

function packageSource() {
  if (process.argv.includes("--git")) return `git+${pathToFileURL(checkout)}`;
  npm(checkout, "pack", "--pack-destination", scratch);
  return `./${readdirSync(scratch).find((name) => name.endsWith(".tgz"))}`;
}

function check(file) {
  return execFileSync(program, ["check", file, "--json"], { cwd: scratch, encoding: "utf8", stdio: "pipe" });
}

function tryCheck() {
  writeFileSync(join(scratch, "d8.csv"), "Face,Count\n1,12\n2,11\n3,13\n4,0\n5,10\n6,12\n7,11\n8,11\n");
  assert.equal(JSON.parse(check("d8.csv")).dice[0].verdict, "biased");
}

async function tryServe() {
  const server = spawn(program, ["serve", "--port", "0"], {
    cwd: scratch,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [welcome] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const site = `http://127.0.0.1:${/localhost:(\d+)/.exec(welcome)[1]}/`;
    const page = await (await fetch(site)).text();
    const script = /src="([^"]+\.js)"/.exec(page)[1];
    for (const file of [script, "sw.js", "manifest.webmanifest"]) {
      assert.equal((await fetch(new URL(file, site))).status, 200, file);
    }
  } finally {
    server.kill();
  }
}

try {
  const source = packageSource();
  writeFileSync(join(scratch, "package.json"), '{ "private": true }');
  npm(scratch, "install", source, "--prefer-offline", "--no-audit", "--no-fund");
  tryCheck();
  await tryServe();
  console.log(`Installed from ${source}: check and serve work.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
