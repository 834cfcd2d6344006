#!/usr/bin/env node
import { version } from "../../package.json";
import { Refusal } from "./Refusal.ts";
import { serve } from "./serve.ts";

const HELP = `Usage: tallybones COMMAND

  serve        serve the app on this computer, or to a phone with --host

Every command has --help. tallybones --version prints the version.`;

async function run([command, ...args]: string[]): Promise<void> {
  switch (command) {
    case "serve":
      return serve(args);
    case "help":
    case "--help":
    case "-h":
      return console.log(HELP);
    case "--version":
    case "-v":
      return console.log(version);
    default:
      throw new Refusal(`${command ? `There is no command “${command}”.` : "Name a command."}\n\n${HELP}`);
  }
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(`tallybones: ${error.message}`);
  process.exitCode = 2;
}
