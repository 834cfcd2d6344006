/** Thresholds up to `maxLevel`: past those listed, each level takes the same step as the last one listed. */
export function extendThresholds(listed: readonly number[], maxLevel: number): number[] {
  const [before = 0, last = 0] = listed.slice(-2);
  return Array.from(
    { length: maxLevel },
    (_, at) => listed[at] ?? last + (last - before) * (at + 1 - listed.length),
  );
}
