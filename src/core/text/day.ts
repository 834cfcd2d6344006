/** A local calendar day as YYYY-MM-DD, which sorts as text. */
export function dayOf(date: Date = new Date()): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function isDay(value: unknown): value is string {
  return typeof value === "string" && new Date(`${value}T00:00Z`).toJSON()?.slice(0, 10) === value;
}

let format: Intl.DateTimeFormat | undefined;

/** A day in the user's locale. */
export function formatDay(day: string): string {
  format ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
  return format.format(new Date(`${day}T00:00Z`));
}
