/** Defeated monsters of one name and worth that no award has paid for. */
export interface MonsterGroup {
  id: string;
  name: string;
  /** For each. Undefined where neither the text nor the ruleset gives any. */
  xp?: number;
  keys: string[];
}

export function waitingMonsters(
  defeated: readonly { key: string; name: string; xp?: number }[],
  paid: ReadonlySet<string>,
): MonsterGroup[] {
  const groups = new Map<string, MonsterGroup>();
  const counted = new Set(paid);
  for (const { key, name, xp } of defeated) {
    // Two devices may each have fought the same room's monsters.
    if (counted.has(key)) continue;
    counted.add(key);
    const id = `monsters ${xp} ${name}`;
    const group = groups.get(id) ?? { id, name, xp, keys: [] };
    group.keys.push(key);
    groups.set(id, group);
  }
  return [...groups.values()];
}
