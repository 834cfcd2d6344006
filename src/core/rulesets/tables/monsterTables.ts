import type { MonsterXp, Ruleset } from "#core/rulesets/ruleset.ts";
import { formatNumber } from "#core/text/format.ts";
import { attackOf } from "./classLine.ts";
import { attackText } from "./figureText.ts";
import { monsterAttacks } from "./monsterLine.ts";
import { tablesOf } from "./registry.ts";
import { type Table, table } from "./table.ts";
import type { TopicId } from "./topics.ts";

const XP_COLUMNS = [
  ["base", "XP"],
  ["perHitPoint", "Each hit point"],
  ["perSpecial", "Each special ability"],
  ["perExceptional", "Each exceptional one"],
] as const;

function xpTable(xp: MonsterXp): Table {
  if (xp.by === "challenge-rating") {
    return table(
      ["Challenge", "XP"],
      xp.rows.map(({ label, base }) => [label, formatNumber(base)]),
    );
  }
  const columns = XP_COLUMNS.filter(([field]) => xp.rows.some((row) => row[field]));
  return table(
    ["Hit dice", ...columns.map(([, heading]) => heading)],
    xp.rows.map((row) => [row.label, ...columns.map(([field]) => formatNumber(row[field] ?? 0))]),
  );
}

export function monsterTables(ruleset: Ruleset, topic: TopicId, ascending: boolean): Table[] {
  const { saveNames = [], monsterSaves } = tablesOf(ruleset);
  const attacks = monsterAttacks(ruleset);
  if (topic === "monster-xp" && ruleset.monsterXp) return [xpTable(ruleset.monsterXp)];
  if (topic === "monster-attack" && attacks) {
    const rows = attacks.map(([hitDice, thac0]) => {
      const attack = attackOf(ruleset, thac0);
      return [hitDice, attack ? attackText(attack, ascending) : "–"];
    });
    return [table(["Hit dice", "Attack"], rows)];
  }
  if (topic === "monster-saves" && monsterSaves) {
    const rows = monsterSaves.map(([hitDice, saves]) => [hitDice, ...saves]);
    return [table(["Hit dice", ...saveNames.map(({ short }) => short)], rows)];
  }
  return [];
}
