import { isSame } from "./canonical.ts";
import type { Kind } from "./kind.ts";
import type { Patch } from "./row.ts";

/**
 * The patch that takes the change from `before` to `after` out of `now`. A field goes back only if it still
 * holds what the change wrote, and so do all that go together with it. A long text keeps what was typed since.
 */
export function reversal<T>(kind: Kind<T>, before: T, after: T, now: T): Patch<T> {
  const patch: Partial<Record<keyof T, unknown>> = {};
  const groups: readonly (readonly string[])[] = kind.together ?? [];
  const isUntouched = (name: string): boolean => isSame(now[name as keyof T], after[name as keyof T]);
  for (const name of Object.keys(Object.assign({}, before, after)) as (keyof T & string)[]) {
    if (name === "conflicts" || isSame(before[name], after[name])) continue;
    const group = groups.find((names) => names.includes(name)) ?? [name];
    if (kind.texts?.names.some((text) => text === name)) {
      const textOf = (value: T): string => String(value[name] ?? "");
      patch[name] = kind.texts.revert(textOf(before), textOf(after), textOf(now));
    } else if (group.every(isUntouched)) {
      patch[name] = before[name];
    }
  }
  return patch as Patch<T>;
}
