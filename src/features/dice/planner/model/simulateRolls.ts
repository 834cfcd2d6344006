/** Rolls a die whose faces have the given chances. */
export function simulateRolls(chances: readonly number[], length: number, random: () => number): Uint8Array {
  const largest = Math.max(...chances);
  const rolls = new Uint8Array(length);
  // Picks a face evenly, and keeps it in proportion to its chance.
  for (let made = 0; made < length; ) {
    const index = Math.floor(random() * chances.length);
    if (random() * largest < (chances[index] ?? 0)) rolls[made++] = index + 1;
  }
  return rolls;
}
