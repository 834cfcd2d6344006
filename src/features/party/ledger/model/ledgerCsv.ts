import { toCsv } from "#core/text/csv.ts";
import { standingOf } from "#features/party/characters/model/standing.ts";
import { ENTRY_NAMES } from "./entry.ts";
import type { Ledger } from "./ledger.ts";

const HEADINGS = [
  ...["Date", "Game session", "Entry", "Reason", "Award XP", "Built from", "Character", "Share", "Bonus %"],
  ...["Multiplier", "Change", "Lost to cap", "XP after", "Level after"],
];

/** A row for each character in each entry, oldest first. */
export function ledgerCsv({ evenings }: Ledger): string {
  const rows = evenings.flatMap(({ day, session, number, lines }) =>
    lines.flatMap(({ entry, sharers, changes }) => {
      const award = entry.type === "award" ? entry : undefined;
      const parts = award?.parts?.map(({ what, xp }) => `${what} = ${xp}`).join("; ") ?? "";
      const start = [
        day,
        session ? number : "",
        ENTRY_NAMES[entry.type],
        entry.label ?? "",
        award?.xp ?? "",
        parts,
      ];
      return changes.map(({ character, name, gain, lost, after }) => {
        const { share = "", bonusPercent = "" } = sharers.find(({ id }) => id === character) ?? {};
        const { xp, classes } = standingOf(after);
        // A spreadsheet would take 3/2 for a date.
        const level = classes.map((standing) => standing.level).join(" and ");
        return [...start, name, share, bonusPercent, after.multiplier, gain, lost, xp, level];
      });
    }),
  );
  return toCsv([HEADINGS, ...rows]);
}
