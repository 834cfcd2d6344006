import type { Row } from "#core/records/kind.ts";
import { unlifted } from "#core/records/stamp.ts";

/** For rows of different kinds, whose `created` may have been lifted apart. It goes by their writers' own clocks. */
export function madeBefore(a: Row<unknown>, b: Row<unknown>): boolean {
  return unlifted(a.created) < unlifted(b.created);
}
