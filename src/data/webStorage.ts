/** Starts each of the app's keys in localStorage and sessionStorage, since hosts share an origin between sites. */
export const KEY_PREFIX = "tallybones.";

/** Removes the app's keys from one of the two stores. */
export function eraseKeys(store: "localStorage" | "sessionStorage"): void {
  try {
    const keys = globalThis[store];
    for (const key of Object.keys(keys)) if (key.startsWith(KEY_PREFIX)) keys.removeItem(key);
  } catch {
    // A store that cannot be opened holds nothing.
  }
}
