/** Moves places apart until each is `gap` from the next, keeping their order and staying between two ends. */
export function spreadOut(places: readonly number[], gap: number, least: number, most: number): number[] {
  const sorted = places.map((place, index) => ({ place, index })).sort((a, b) => a.place - b.place);
  sorted.forEach((one, at) => {
    one.place = Math.max(one.place, (sorted[at - 1]?.place ?? least - gap) + gap);
  });
  sorted.reverse().forEach((one, at) => {
    one.place = Math.min(one.place, (sorted[at - 1]?.place ?? most + gap) - gap);
  });
  return sorted.sort((a, b) => a.index - b.index).map(({ place }) => place);
}
