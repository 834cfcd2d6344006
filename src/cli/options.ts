import { type ParseArgsConfig, parseArgs } from "node:util";
import { isWhole } from "#core/numbers/isBetween.ts";
import { Refusal } from "./Refusal.ts";

/** Node's parser, with its complaints cut to their first sentence and pointed at the command's help. */
export function readOptions<Config extends ParseArgsConfig>(
  command: string,
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new Refusal(`${cause}. See tallybones ${command} --help.`);
  }
}

export function wholeOption(name: string, text: string, low: number, high: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : null;
  if (isWhole(value, low, high)) return value;
  throw new Refusal(`${name} takes a whole number from ${low} to ${high}, not “${text}”.`);
}
