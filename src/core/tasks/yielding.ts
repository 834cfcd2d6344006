/** Long work awaits this after each record, with the share done, so that the page can draw and answer. */
export type YieldPoint = (done: number) => Promise<void> | void;

export async function forEachYielding<T>(
  items: Iterable<T>,
  yieldPoint: YieldPoint,
  visit: (item: T, index: number) => void,
): Promise<void> {
  const all = [...items];
  for (const [index, item] of all.entries()) {
    visit(item, index);
    await yieldPoint((index + 1) / all.length);
  }
}
