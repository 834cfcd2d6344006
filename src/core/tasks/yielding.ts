/** Long work awaits this after each record, with the share done, so that the page can draw and answer. */
export type Pace = (done: number) => Promise<void> | void;

export async function eachPaced<T>(
  items: Iterable<T>,
  pace: Pace,
  visit: (item: T, index: number) => void,
): Promise<void> {
  const all = [...items];
  for (const [index, item] of all.entries()) {
    visit(item, index);
    await pace((index + 1) / all.length);
  }
}
