/** Starts the ids of the example campaign and its notes. */
export const EXAMPLE_PREFIX = "example-";

/** Whether a record is the example campaign, one of its notes, or filed under it. */
export function isExample({ id, parent }: { id: string; parent: string }): boolean {
  return id.startsWith(EXAMPLE_PREFIX) || parent.startsWith(EXAMPLE_PREFIX);
}
