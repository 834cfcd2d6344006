import type { Field } from "./fields.ts";
import { isAscending, type Run } from "./runs.ts";
import { MAX_CREATURES, type Stats } from "./statBlock.ts";

export type Figures = Omit<Stats, "name" | "count">;

/** Descending AC is never worse than this, and ascending AC is seldom so bad. */
const UNARMOURED = 10;
const LONGEST_ATTACK = 120;
const FRACTIONS: Record<string, string> = { "½": "1/2", "¼": "1/4", "⅛": "1/8" };

const numbersIn = (text = ""): number[] => (text.match(/-?\d+/g) ?? []).map(Number);
const plainFraction = (text: string): string => text.replace(/[½¼⅛]/, (mark) => FRACTIONS[mark] ?? mark);

/** "2, 3x6" is one of 2 and three of 6. */
function listIn(text: string): number[] {
  return [...text.matchAll(/(?:(\d+) ?[x×] ?)?(\d+)/g)]
    .flatMap(([, times = 1, figure]) => Array<number>(Math.min(Number(times), 99)).fill(Number(figure)))
    .slice(0, MAX_CREATURES);
}

function armourOf(fields: Field[], countsUp: boolean): Figures {
  const armour: Figures = {};
  for (const field of fields) {
    const [first = 0, second] = numbersIn(field.value);
    // A second figure in round brackets is mostly the AC without a shield.
    if (second !== undefined && (field.value.includes("[") || (first < UNARMOURED && first + second >= 19))) {
      return { descendingAc: Math.min(first, second), ascendingAc: Math.max(first, second) };
    }
    armour[countsUp || first > UNARMOURED || isAscending(field) ? "ascendingAc" : "descendingAc"] = first;
  }
  return armour;
}

function hitPointsOf(fields: Field[]): number[] | undefined {
  const lists = fields.filter(({ value }) => !/\dd\d/i.test(value));
  // "(4hp)" is only the average where a list follows.
  const labelled = lists.filter(({ label }) => label);
  const points = (labelled.length > 0 ? labelled : lists.slice(0, 1)).flatMap(({ value }) => listIn(value));
  return points.length > 0 ? points.slice(0, MAX_CREATURES) : undefined;
}

function xpOf(value: string, count: number, hitPoints: number[] | undefined): number[] | undefined {
  const figures = listIn(value.replace(/^(\d{1,2}),(?=\d{3}\b(?!,\d))/, "$1"));
  const [base = 0, perHitPoint = 0] = figures;
  if (/hp/i.test(value)) return hitPoints?.map((points) => base + points * perHitPoint);
  return /total/i.test(value) ? [base / count] : figures;
}

/** `count` is the number of creatures, where the words before the figures give it. */
export function figuresOf(run: Run, count: number | undefined): Figures {
  const all = (wanted: Field["name"]): Field[] => run.filter(({ name }) => name === wanted);
  const text = (name: Field["name"]): string | undefined => all(name)[0]?.value.replace(/\s+/g, " ").trim();
  const challenge = text("challenge");
  const dice =
    text("hitDice") ?? all("hitPoints").find(({ value }) => /\dd\d/i.test(value))?.value ?? text("level");
  const inPoints = /^(\S+) ?h/i.exec(dice ?? "")?.[1];
  const hitPoints = hitPointsOf(all("hitPoints")) ?? (Number(inPoints) ? [Number(inPoints)] : undefined);
  const [thac0, bonusInBrackets] = numbersIn(text("thac0"));
  const isShadowdark = all("level")[0]?.label === "LV";
  const bonusInWords = isShadowdark
    ? /[-+]\d+(?= \()/.exec(text("attacks") ?? "")?.[0]
    : challenge && text("toHit");
  const xp = text("xp");
  const [attacks, damage] = [text("attacks"), text("damage")].map((words) => words?.replace(/[\s:]+$/, ""));
  const attack = [attacks && `Att ${attacks}`, damage && `Dmg ${damage}`]
    .filter(Boolean)
    .join(", ")
    .slice(0, LONGEST_ATTACK);
  return {
    ...armourOf(all("ac"), challenge !== undefined || isShadowdark),
    hitPoints,
    hitDice:
      inPoints && !/d/i.test(inPoints) ? "1/2" : dice && plainFraction(inPoints ?? dice).replaceAll(" ", ""),
    challenge: challenge && plainFraction(challenge),
    thac0,
    attackBonus: bonusInBrackets ?? numbersIn(text("attackBonus") ?? bonusInWords)[0],
    attack: attack || undefined,
    morale: numbersIn(text("morale"))[0],
    xp: xp ? xpOf(xp, count || hitPoints?.length || 1, hitPoints) : undefined,
  };
}
