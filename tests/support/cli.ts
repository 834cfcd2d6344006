import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The built command line, which `npm test` builds first. */
export const PROGRAM = fileURLToPath(new URL("../../dist-cli/tallybones.js", import.meta.url));
export const CLI_ENV = { ...process.env, LC_ALL: "en_US.UTF-8", PORT: "" };

export function tallybones(args, input = "") {
  return spawnSync(process.execPath, [PROGRAM, ...args], {
    input,
    encoding: "utf8",
    env: CLI_ENV,
    timeout: 50_000,
  });
}
