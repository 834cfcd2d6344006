import { computed } from "@preact/signals";
import type { Kind } from "#core/records/kind.ts";
import { collection } from "./collection.ts";

/** Choices that belong to this browser, such as the open die. They are left out of backups. */
export const deviceKind: Kind<{ value?: unknown }> = { name: "device", problem: () => null };

const values = collection(deviceKind);

/** The shell waits for this, so that every screen can read its device values at once. */
export const deviceValuesLoaded: Promise<void> = values.load();

/** A small value that this browser remembers. A stored value that `accepts` refuses reads as the initial one. */
export function deviceValue<T>(name: string, initial: T, accepts: (value: unknown) => boolean): { value: T } {
  const current = computed(() => {
    const stored = values.get(name)?.value;
    return stored !== undefined && accepts(stored) ? (stored as T) : initial;
  });
  return {
    get value(): T {
      return current.value;
    },
    set value(value: T) {
      values.add({ value }, { id: name });
    },
  };
}

export function isString(value: unknown): value is string {
  return typeof value === "string";
}
