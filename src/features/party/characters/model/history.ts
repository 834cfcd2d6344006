import { formatDay, formatSigned } from "#core/text/format.ts";
import type { Change } from "#features/party/awards/model/applyAward.ts";
import { describeFactors } from "#features/party/awards/model/working.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import type { Line } from "#features/party/ledger/model/replay.ts";
import { formatXp, standingOf } from "./standing.ts";

/** An entry as one character met it. Its level-ups are that character's alone. */
export interface Step extends Line {
  day: string;
  change: Change;
}

/** Every entry that touched a character, oldest first. */
export function historyOf({ chapters }: Ledger, id: string): Step[] {
  const isTheirs = ({ character }: { character: string }): boolean => character === id;
  return chapters.flatMap(({ day, lines }) =>
    lines.flatMap((line) => {
      const change = line.changes.find(isTheirs);
      return change ? { ...line, day, change, levelUps: line.levelUps.filter(isTheirs) } : [];
    }),
  );
}

/** "5 Jan 2026: +330 (+10%), making 2,330 XP". */
export function describeStep({ day, change, sharers }: Step): string {
  const factors = describeFactors(change, sharers);
  const total = formatXp(standingOf(change.after));
  if (change.gain === 0) return `${formatDay(day)}: still ${total} XP`;
  return `${formatDay(day)}: ${formatSigned(change.gain)}${factors && ` (${factors})`}, making ${total} XP`;
}
