/**
 * The weakest monster in a row: 2+1 hit dice is [2, 1], and 1−1 is [1, -1]. With the second figure absent, the row
 * takes that many dice whatever is added or taken off. A monster belongs to the last row that it reaches.
 */
export type WeakestMonster = readonly [dice: number, plus?: number];

export function reachesRow(monster: { dice: number; plus: number }, from: WeakestMonster): boolean {
  // Only 1−1 is weaker than its dice say: a monster of 2−1 still has two.
  const plus = Math.max(monster.plus, monster.dice > 1 ? 0 : -1);
  const [rowDice, rowPlus = plus] = from;
  return monster.dice > rowDice || (monster.dice === rowDice && plus >= rowPlus);
}
