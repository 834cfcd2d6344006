import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MILLISECONDS = 30_000;

// Without this, an interrupted run would skip the exit handlers and leave its browsers behind.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/** Starts a program, and gives the function that ends it with all that it started. */
export function startProgram(program, args, env = {}) {
  const child = spawn(program, args, { detached: true, stdio: "ignore", env: { ...process.env, ...env } });
  const stop = () => {
    process.off("exit", stop);
    if (child.exitCode === null) process.kill(-child.pid);
  };
  process.on("exit", stop);
  return stop;
}

/** Tries until it gets something truthy without an error. */
export async function eventually(attempt, wanted = "the browser to start") {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  let failure = "";
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      failure = error.message;
    }
    await pause(100);
  }
  throw new Error(`Gave up waiting for ${wanted}. ${failure}`);
}
