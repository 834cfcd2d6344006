import { formatSigned } from "#core/text/format.ts";
import type { ClassLine } from "./classLine.ts";
import { attackText, chanceText, turningText } from "./figureText.ts";
import type { ClassHitDice } from "./tables.ts";
import type { TopicId } from "./topics.ts";

export interface LevelChange {
  topic: TopicId;
  /** A clause, to be joined to the others with semicolons: "attack 19 → 17". */
  text: string;
}

const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

/** The dice to roll and the points to add. Both are negative when levels are lost. */
export function hitPointGain(
  { hitDice: from }: ClassLine,
  { hitDice: to }: ClassLine,
): ClassHitDice | undefined {
  return from && to && { dice: to.dice - from.dice, sides: to.sides, plus: to.plus - from.plus };
}

function hitPointClause(gain: ClassHitDice | undefined): string {
  if (!gain) return "";
  const way = Math.sign(gain.dice || gain.plus);
  const [dice, plus] = [gain.dice * way, gain.plus * way];
  if (!dice) return way ? `${way > 0 ? "add" : "lose"} ${plus} hit point${plus === 1 ? "" : "s"}` : "";
  const roll = `${dice > 1 ? dice : ""}d${gain.sides}${plus ? formatSigned(plus) : ""}`;
  return way > 0 ? `roll ${roll} for hit points` : `lose ${roll} hit points`;
}

function spellClause(from: readonly number[] | undefined, to: readonly number[] | undefined): string {
  if (!from || !to) return "";
  return ORDINALS.flatMap((ordinal, at) => {
    const more = (to[at] ?? 0) - (from[at] ?? 0);
    const count = Math.abs(more);
    if (!count) return [];
    return `${COUNTS[count - 1] ?? count} ${more > 0 ? "more" : "fewer"} ${ordinal}-level spell${count > 1 ? "s" : ""}`;
  }).join(", ");
}

/** Names each figure that differs, with its old and new values. */
function listClause<Figure>(
  heading: string,
  [from, to]: readonly (readonly Figure[] | undefined)[],
  describe: (figure: Figure) => readonly [name: string, value: string | number],
): string {
  const changed = (to ?? []).flatMap((figure, at) => {
    const [name, now] = describe(figure);
    const before = from?.[at] && describe(from[at])[1];
    return before === now ? [] : `${name.toLowerCase()} ${before === undefined ? "" : `${before} → `}${now}`;
  });
  return changed.length > 0 ? `${heading}: ${changed.join(", ")}` : "";
}

/** What differs between two levels of one class, going up or down. */
export function levelChanges(from: ClassLine, to: ClassLine, ascending = false): LevelChange[] {
  const [before, now] = [from, to].map(({ attack }) => attack && attackText(attack, ascending));
  const clauses: [TopicId, string][] = [
    ["hit-dice", hitPointClause(hitPointGain(from, to))],
    ["attack", before && now && before !== now ? `attack ${before} → ${now}` : ""],
    ["saves", listClause("saves", [from.saves, to.saves], ({ short, target }) => [short, target])],
    ["spells", spellClause(from.spells, to.spells)],
    [
      "turning",
      listClause("turning", [from.turning, to.turning], ({ name, result }) => [
        name,
        typeof result === "number" ? result : turningText(result),
      ]),
    ],
    [
      "thief-skills",
      listClause("skills", [from.skills, to.skills], (skill) => [skill.name, chanceText(skill)]),
    ],
  ];
  return clauses.flatMap(([topic, text]) => (text ? { topic, text } : []));
}
