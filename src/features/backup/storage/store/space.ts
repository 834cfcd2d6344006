import { signal } from "@preact/signals";

export { eraseEverything } from "#data/index.ts";

/** What the browser says about this site's storage. A figure that it will not give is absent. */
export const space = signal<{ usage?: number; promised?: boolean }>({});

export async function measureSpace(): Promise<void> {
  try {
    const [{ usage }, promised] = await Promise.all([
      navigator.storage.estimate(),
      navigator.storage.persisted(),
    ]);
    space.value = { usage, promised };
  } catch {
    // Plain HTTP has no such interface.
  }
}

/** Asks the browser never to clear the data by itself, and says whether it agreed. */
export async function askToKeep(): Promise<boolean> {
  const promised = await navigator.storage.persist();
  await measureSpace();
  return promised;
}
