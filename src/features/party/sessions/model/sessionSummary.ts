import { formatNumber, formatSigned } from "#core/text/format.ts";
import type { AwardLine } from "#features/party/awards/model/award.ts";
import { type Standing, standingOf } from "#features/party/characters/model/standing.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import type { Line } from "#features/party/ledger/model/replay.ts";
import { idsOf, type Merged } from "#features/party/shared/model/copies.ts";
import type { GameSession } from "./gameSession.ts";

/** One game session, for notes and recaps. Word it with `describeEntry`, `describeChanges` and `describeLevelUp`. */
export interface SessionSummary {
  session: Merged<GameSession>;
  /** Counting from 1. */
  number: number;
  /** Those who came, as they stood afterwards. */
  present: Standing[];
  /** The awards and all other entries, such as deaths, in order. */
  lines: Line[];
  /** The party of that day, present or not, as the game session left them. */
  standings: Standing[];
}

export function isAwardLine(line: Line): line is AwardLine {
  return line.entry.type === "award";
}

export function summariseSession({ evenings }: Ledger, sessionId: string): SessionSummary | undefined {
  const evening = evenings.find(({ session }) => session && idsOf(session).includes(sessionId));
  if (!evening?.session) return undefined;
  const { session, number, lines } = evening;
  const affected = lines.flatMap(({ entry, changes }) => (entry.type === "table" ? [] : changes));
  const party = new Set([
    ...session.present,
    ...session.absent,
    ...affected.map(({ character }) => character),
  ]);
  const standings = evening.accounts.filter(({ character }) => party.has(character.id)).map(standingOf);
  return {
    session,
    number,
    present: standings.filter(({ id }) => session.present.includes(id)),
    lines,
    standings,
  };
}

/** "Ada +400, Bram +200 (50 lost to the cap)". Where another kind of entry moved no XP, the name stands alone. */
export function describeChanges({ entry, changes }: Line): string {
  return changes
    .map(({ name, gain, lost }) => {
      const capped = lost > 0 ? ` (${formatNumber(lost)} lost to the cap)` : "";
      return `${name}${gain === 0 && entry.type !== "award" ? "" : ` ${formatSigned(gain)}`}${capped}`;
    })
    .join(", ");
}
