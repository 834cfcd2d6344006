import type { Kind } from "./kind.ts";

/** How a kind is named to the user, in restore previews and the bin. Each feature lists its own. */
export interface Listing {
  kind: Pick<Kind<Record<string, unknown>>, "name" | "parent" | "texts" | "log" | "problem">;
  one: string;
  many: string;
  /** Absent for kinds that are too small to be listed in the bin. */
  title?: (value: Record<string, unknown>) => string;
}

export function listing<T>(kind: Kind<T>, one: string, many: string, title?: (value: T) => string): Listing {
  // A title is only ever asked of a value that the kind has passed.
  return { kind, one, many, title: title as Listing["title"] };
}
