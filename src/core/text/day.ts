/** A local calendar day as YYYY-MM-DD, which sorts as text. */
export function dayOf(date: Date = new Date()): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function isDay(value: unknown): value is string {
  return typeof value === "string" && new Date(`${value}T00:00Z`).toJSON()?.slice(0, 10) === value;
}
