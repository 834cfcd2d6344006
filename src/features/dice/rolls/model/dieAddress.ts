/** Stands in an address for all of a die's series together. */
export const ALL_SERIES = "all";

/** The details of one series, of ALL_SERIES, or with none given, of the open one. */
export function dieAddress(dieId: string, seriesId?: string): string {
  return `#/dice/die/${encodeURIComponent(dieId)}${seriesId ? `?series=${encodeURIComponent(seriesId)}` : ""}`;
}
