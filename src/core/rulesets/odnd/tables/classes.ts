import { turning as laterTurning } from "#core/rulesets/bx/tables/classes.ts";
import type { Bands, ClassTable, Turning } from "#core/rulesets/tables/tables.ts";

const MAGIC_USER_SAVES: Bands<readonly number[]> = [
  [1, [13, 14, 13, 16, 15]],
  [6, [11, 12, 11, 14, 12]],
  [11, [8, 9, 8, 11, 8]],
  [16, [5, 6, 5, 8, 3]],
];

export const classes: Record<string, ClassTable> = {
  "Fighting-Man": {
    hitDice: [1, 0, 0, 0, 1, 0, 1, 2, 3, 1].map((plus, at) => ({ dice: at + 1, sides: 6, plus })),
    saves: [
      [1, [12, 13, 14, 15, 16]],
      [4, [10, 11, 12, 13, 14]],
      [7, [8, 9, 10, 10, 12]],
      [10, [6, 7, 8, 8, 10]],
      [13, [4, 5, 5, 5, 8]],
    ],
  },
  "Magic-User": {
    saves: MAGIC_USER_SAVES,
    spells: [
      [1],
      [2],
      [3, 1],
      [4, 2],
      [4, 2, 1],
      [4, 2, 2],
      [4, 3, 2, 1],
      [4, 3, 3, 2],
      [4, 3, 3, 2, 1],
      [4, 4, 3, 3, 2],
      [4, 4, 4, 3, 3],
      [4, 4, 4, 4, 4, 1],
      [5, 5, 5, 4, 4, 2],
      [5, 5, 5, 4, 4, 3],
      [5, 5, 5, 4, 4, 4],
      [5, 5, 5, 5, 5, 5],
    ],
  },
  Cleric: {
    saves: [
      [1, [11, 12, 14, 16, 15]],
      [5, [9, 10, 12, 14, 12]],
      [9, [6, 7, 9, 11, 9]],
      [13, [3, 5, 7, 8, 7]],
    ],
    spells: [
      [],
      [1],
      [2],
      [2, 1],
      [2, 2],
      [2, 2, 1, 1],
      [2, 2, 2, 1, 1],
      [2, 2, 2, 2, 2],
      [3, 3, 3, 2, 2],
      [3, 3, 3, 3, 3],
    ],
    turnsFrom: 1,
  },
  Thief: { saves: MAGIC_USER_SAVES },
};

/** Basic/Expert kept this table, and carried it on past 8th level. */
export const turning: Turning = {
  dice: "2d6",
  undead: laterTurning.undead.map(({ name }) => ({ name })),
  byLevel: laterTurning.byLevel.slice(0, 8),
};
