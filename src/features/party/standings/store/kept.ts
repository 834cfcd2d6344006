import { deviceValue, isString } from "#data/index.ts";
import { readStandingsCode } from "#formats/standings-link/link.ts";
import type { SharedStandings } from "#formats/standings-link/standings.ts";

/** The codes of the links that a player keeps. They are this browser's alone, and no part of any campaign. */
const codes = deviceValue<string[]>(
  "standings.kept",
  [],
  (value) => Array.isArray(value) && value.every(isString),
);

export interface KeptStandings {
  code: string;
  standings: SharedStandings;
}

/** One for each campaign, the latest kept first. Reactive. */
export function keptStandings(): KeptStandings[] {
  return codes.value.flatMap((code) => {
    const reading = readStandingsCode(code);
    return reading.ok ? [{ code, standings: reading.value }] : [];
  });
}

export function keptOf({ campaign }: SharedStandings): KeptStandings | undefined {
  return keptStandings().find(({ standings }) => standings.campaign === campaign);
}

/** Keeps a link in place of any other of its campaign. */
export function keepStandingsLink({ code, standings }: KeptStandings): void {
  const replaced = keptOf(standings)?.code;
  codes.value = [code, ...codes.value.filter((other) => other !== replaced)];
}

/** Gives the function that undoes it. */
export function forgetStandings(kept: KeptStandings): () => void {
  codes.value = codes.value.filter((code) => code !== kept.code);
  return () => keepStandingsLink(kept);
}
