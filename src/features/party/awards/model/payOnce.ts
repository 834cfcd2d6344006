import { withoutFloatNoise } from "#core/numbers/fraction.ts";
import type { Row } from "#core/records/kind.ts";
import { sum } from "#core/stats/sum.ts";
import type { Award, Entry } from "#features/party/ledger/model/entry.ts";
import type { EveningEntries } from "#features/party/ledger/model/evenings.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";

/** The keys of the hauls that an entry brings home. */
export function haulsNamedBy(entry: Entry): string[] {
  return entry.type === "award" ? (entry.parts ?? []).flatMap(({ haul }) => haul ?? []) : [];
}

/** The keys of the hauls for which these awards pay. */
export function haulsPaidBy({ evenings }: Ledger, awardIds: readonly string[]): string[] {
  return evenings.flatMap(({ lines }) =>
    lines.flatMap(({ entry }) => (awardIds.includes(entry.id) ? haulsNamedBy(entry) : [])),
  );
}

/** An award less the parts for some hauls: itself where it names none of them, and null where nothing is left. */
export function withoutHauls(award: Row<Award>, hauls: ReadonlySet<string>): Row<Award> | null {
  const dropped = award.parts?.filter(({ haul }) => haul && hauls.has(haul));
  if (!dropped?.length) return award;
  const parts = award.parts?.filter((part) => !dropped.includes(part)) ?? [];
  // Rounding leaves no dust from the subtraction.
  const xp = Math.max(
    0,
    Number(withoutFloatNoise(award.xp - sum(dropped.map((part) => part.xp))).toFixed(6)),
  );
  if (parts.length > 0) return { ...award, xp, parts };
  return xp > 0 ? { ...award, xp, parts: undefined } : null;
}

/** Format 1's homecomings, with ids like "haul.home.1", always pay in full, so that no total moves on updating. */
export function alwaysPays({ id }: Row<Entry>): boolean {
  return /\.home\.\d+$/.test(id);
}

/** Of the awards that name a haul, the earliest pays for it. Later ones pay only their other parts. */
export function payEachHaulOnce(evenings: readonly EveningEntries[]): EveningEntries[] {
  const paid = new Set(evenings.flatMap(({ entries }) => entries.filter(alwaysPays).flatMap(haulsNamedBy)));
  const asPaid = (entry: Row<Entry>): Row<Entry> | null => {
    if (entry.type !== "award" || !entry.parts || alwaysPays(entry)) return entry;
    const paying = withoutHauls(entry, paid);
    for (const haul of haulsNamedBy(entry)) paid.add(haul);
    return paying;
  };
  return evenings.map((evening) => ({
    ...evening,
    entries: evening.entries.flatMap((entry) => asPaid(entry) ?? []),
  }));
}
