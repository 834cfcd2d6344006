import { isSame } from "#core/records/canonical.ts";
import type { Row } from "#core/records/kind.ts";
import type { Character } from "#features/party/characters/model/character.ts";

/** The fields that no entry reads. A field that is missing here costs a replay, and nothing worse. */
const WITHOUT_SHEET: Partial<Row<Character>> = {
  baseHitPoints: undefined,
  hitPointRolls: undefined,
  wounds: undefined,
  ac: undefined,
  acAscending: undefined,
  weapon: undefined,
  attackBonus: undefined,
  damageBonus: undefined,
  baseCoins: undefined,
  note: undefined,
  conflicts: undefined,
};

/** Whether two parties differ at most in hit points, coins and the like, which move nobody's XP. */
export function advanceAlike(a: readonly Row<Character>[], b: readonly Row<Character>[]): boolean {
  return (
    a.length === b.length &&
    a.every(
      (one, at) => one === b[at] || isSame({ ...one, ...WITHOUT_SHEET }, { ...b[at], ...WITHOUT_SHEET }),
    )
  );
}
