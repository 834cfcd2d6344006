import { signal } from "@preact/signals";

const PREFIX = "tallybones.backup.";

/**
 * Bookkeeping about the database, kept beside it in localStorage. A device value would not do: this changes
 * with each save, so it must not be a save itself, and it must work when the database does not.
 */
export function ledger<T extends object>(name: string, initial: T): { value: T } {
  const current = signal(initial);
  const read = (): void => {
    try {
      current.value = { ...initial, ...JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}") };
    } catch {
      // It then lasts until the page is closed.
    }
  };
  read();
  addEventListener("storage", (event) => event.key === PREFIX + name && read());
  return {
    get value(): T {
      return current.value;
    },
    set value(value: T) {
      if (value === current.peek()) return;
      current.value = value;
      try {
        localStorage.setItem(PREFIX + name, JSON.stringify(value));
      } catch {
        // As above.
      }
    },
  };
}

export function eraseLedgers(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
}
