import {
  describeChanges,
  describeContents,
  describeEntry,
  describeGain,
  describeLevelUp,
  describeStanding,
  findByAnyId,
  type Ledger,
  type LevelUp,
  type Loot,
  PLACE_NAMES,
  paymentTitle,
  standingOf,
  summariseSession,
} from "#features/party/model.ts";
import type { Note } from "./note.ts";

/** A note's game session in words, for the screen and the recap alike. */
export interface Evening {
  /** Absent while the day has no game session. */
  session?: { id: string; number: number };
  /** Only those with something in them. */
  sections: [heading: string, lines: string[]][];
  standings: string[];
}

export function eveningOf(
  note: Note,
  ledger: Ledger,
  loot: Loot,
  noteOn: (levelUp: LevelUp) => string,
): Evening {
  const session =
    findByAnyId(ledger.sessions, note.session) ?? ledger.sessions.findLast(({ day }) => day === note.day);
  const summary = session && summariseSession(ledger, session.id);
  const day = session?.day ?? note.day;
  const latest = ledger.evenings.findLast((earlier) => earlier.day <= day);
  const lines = summary?.lines ?? (latest?.day === day ? latest.lines : []);
  const awards = new Set(lines.map(({ entry }) => entry.id));
  const hauls = loot.hauls.filter((haul) => haul.day === day || haul.awards.some((id) => awards.has(id)));
  const payments = loot.payments.filter((payment) => payment.day === day);
  const sections: Evening["sections"] = [
    ["Present", summary?.present.length ? [summary.present.map(({ name }) => name).join(", ")] : []],
    ["Awards and events", lines.map((line) => `${describeEntry(line.entry)} — ${describeChanges(line)}`)],
    [
      "Loot",
      [
        ...hauls.map(
          (haul) => `${haul.label} (${PLACE_NAMES[haul.place].toLowerCase()}): ${describeContents(haul)}`,
        ),
        ...payments.map((payment) => `${paymentTitle(payment)} — ${describeGain(payment.coins)}`),
      ],
    ],
    [
      "Level-ups",
      lines
        .flatMap(({ levelUps }) => levelUps)
        .map((levelUp) => [describeLevelUp(levelUp), noteOn(levelUp)].filter(Boolean).join(": ")),
    ],
  ];
  const then = latest?.accounts.map(standingOf) ?? ledger.standings;
  return {
    session: summary && { id: summary.session.id, number: summary.number },
    sections: sections.filter(([, found]) => found.length > 0),
    standings: (summary?.standings ?? then.filter(({ status }) => status === "active")).map(describeStanding),
  };
}
