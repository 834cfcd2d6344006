import { signal } from "@preact/signals";
import { KEY_PREFIX } from "./webStorage.ts";

/**
 * Bookkeeping about the database, kept beside it in localStorage. A device value would not do: this changes
 * with each save, so it must not be a save itself, and it must work when the database does not.
 */
export function localValue<T extends object>(name: string, initial: T): { value: T } {
  const current = signal(initial);
  const read = (): void => {
    try {
      current.value = { ...initial, ...JSON.parse(localStorage.getItem(KEY_PREFIX + name) ?? "{}") };
    } catch {
      // It then lasts until the page is closed.
    }
  };
  read();
  globalThis.addEventListener?.("storage", (event) => event.key === KEY_PREFIX + name && read());
  return {
    get value(): T {
      return current.value;
    },
    set value(value: T) {
      if (value === current.peek()) return;
      current.value = value;
      try {
        localStorage.setItem(KEY_PREFIX + name, JSON.stringify(value));
      } catch {
        // As above.
      }
    },
  };
}
