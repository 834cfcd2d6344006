import { hitDiceByLevel, percentSkill } from "#core/rulesets/tables/byLevel.ts";
import { readIn } from "#core/rulesets/tables/provenance.ts";
import { table } from "#core/rulesets/tables/table.ts";
import type { Bands, ClassTable, Procedures, Turning } from "#core/rulesets/tables/tables.ts";
import { chapter, extract, inBoth } from "./sources.ts";

export const FIGHTER_SAVES: Bands<readonly number[]> = [
  [1, [12, 13, 14, 15, 17]],
  [2, [11, 12, 14, 15, 16]],
  [4, [11, 11, 13, 14, 15]],
  [6, [10, 11, 12, 14, 15]],
  [8, [9, 10, 12, 13, 14]],
  [10, [9, 9, 11, 12, 13]],
  [12, [8, 9, 10, 12, 13]],
  [14, [7, 8, 10, 11, 12]],
  [16, [7, 7, 9, 10, 11]],
  [18, [6, 7, 8, 10, 11]],
  [20, [5, 6, 8, 9, 10]],
];

/** A cleric has the same, one level later. */
const MAGIC_USER_SPELLS = [
  [1],
  [2],
  [2, 1],
  [2, 2],
  [2, 2, 1],
  [3, 2, 2],
  [3, 2, 2, 1],
  [3, 3, 2, 2],
  [3, 3, 2, 2, 1],
  [4, 3, 3, 2, 2],
  [4, 4, 3, 2, 2, 1],
  [4, 4, 3, 3, 2, 2],
  [4, 4, 4, 3, 2, 2],
  [4, 4, 4, 3, 3, 2],
  [5, 4, 4, 3, 3, 2],
  [5, 5, 4, 3, 3, 2],
  [5, 5, 4, 4, 3, 3],
  [6, 5, 4, 4, 3, 3],
  [6, 5, 5, 4, 3, 3],
  [6, 5, 5, 4, 4, 3],
];

export const classes: Record<string, ClassTable> = {
  Cleric: {
    hitDice: hitDiceByLevel(6, 9, 1, 20),
    saves: [
      [1, [11, 12, 14, 16, 15]],
      [2, [10, 11, 13, 15, 14]],
      [4, [9, 10, 13, 15, 14]],
      [6, [9, 10, 12, 14, 13]],
      [8, [8, 9, 12, 14, 13]],
      [10, [8, 9, 11, 13, 12]],
      [12, [7, 8, 11, 13, 12]],
      [14, [7, 8, 10, 12, 11]],
      [16, [6, 7, 10, 12, 11]],
      [18, [6, 7, 9, 11, 10]],
      [20, [5, 6, 9, 11, 10]],
    ],
    spells: [[], ...MAGIC_USER_SPELLS.slice(0, -1)],
    turnsFrom: 1,
  },
  Fighter: { hitDice: hitDiceByLevel(8, 9, 2, 20), saves: FIGHTER_SAVES },
  "Magic-User": {
    hitDice: hitDiceByLevel(4, 9, 1, 20),
    saves: [
      [1, [13, 14, 13, 16, 15]],
      [2, [13, 14, 13, 15, 14]],
      [4, [12, 13, 12, 15, 13]],
      [6, [12, 12, 11, 14, 13]],
      [8, [11, 11, 10, 14, 12]],
      [10, [11, 10, 9, 13, 11]],
      [12, [10, 10, 9, 13, 11]],
      [14, [10, 9, 8, 12, 10]],
      [16, [9, 8, 7, 12, 9]],
      [18, [9, 7, 6, 11, 9]],
      [20, [8, 6, 5, 11, 8]],
    ],
    spells: MAGIC_USER_SPELLS,
  },
  Thief: {
    hitDice: hitDiceByLevel(4, 9, 2, 20),
    saves: [
      [1, [13, 14, 13, 16, 15]],
      [2, [12, 14, 12, 15, 14]],
      [4, [11, 13, 12, 14, 13]],
      [6, [11, 13, 11, 13, 13]],
      [8, [10, 12, 11, 12, 12]],
      [10, [9, 12, 10, 11, 11]],
      [12, [9, 10, 10, 10, 11]],
      [14, [8, 10, 9, 9, 10]],
      [16, [7, 9, 9, 8, 9]],
      [18, [7, 9, 8, 7, 9]],
      [20, [6, 8, 8, 6, 8]],
    ],
    skills: [
      percentSkill(
        "Open locks",
        [25, 30, 35, 40, 45, 50, 55, 60, 65, 68, 71, 74, 77, 80, 83, 84, 85, 86, 87, 88],
      ),
      percentSkill(
        "Remove traps",
        [20, 25, 30, 35, 40, 45, 50, 55, 60, 63, 66, 69, 72, 75, 78, 79, 80, 81, 82, 83],
      ),
      percentSkill(
        "Pick pockets",
        [30, 35, 40, 45, 50, 55, 60, 65, 70, 74, 78, 82, 86, 90, 94, 95, 96, 97, 98, 99],
      ),
      percentSkill(
        "Move silently",
        [25, 30, 35, 40, 45, 50, 55, 60, 65, 68, 71, 74, 77, 80, 83, 85, 87, 89, 91, 93],
      ),
      percentSkill("Climb", [80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]),
      percentSkill("Hide", [10, 15, 20, 25, 30, 35, 40, 45, 50, 53, 56, 59, 62, 65, 68, 69, 70, 71, 72, 73]),
      percentSkill(
        "Listen",
        [30, 34, 38, 42, 46, 50, 54, 58, 62, 65, 68, 71, 74, 77, 80, 83, 86, 89, 92, 95],
      ),
    ],
  },
};

export const turning: Turning = {
  dice: "d20",
  undead: ["Skeleton", "Zombie", "Ghoul", "Wight", "Wraith", "Mummy", "Spectre", "Vampire", "Ghost"].map(
    (name, at) => ({ name, hitDice: at < 8 ? `${at + 1}` : "9+" }),
  ),
  byLevel: [
    [1, [13, 17, 19, "–", "–", "–", "–", "–", "–"]],
    [2, [11, 15, 18, 20, "–", "–", "–", "–", "–"]],
    [3, [9, 13, 17, 19, "–", "–", "–", "–", "–"]],
    [4, [7, 11, 15, 18, 20, "–", "–", "–", "–"]],
    [5, [5, 9, 13, 17, 19, "–", "–", "–", "–"]],
    [6, [3, 7, 11, 15, 18, 20, "–", "–", "–"]],
    [7, [2, 5, 9, 13, 17, 19, "–", "–", "–"]],
    [8, ["T", 3, 7, 11, 15, 18, 20, "–", "–"]],
    [9, ["T", 2, 5, 9, 13, 17, 19, "–", "–"]],
    [10, ["T", "T", 3, 7, 11, 15, 18, 20, "–"]],
    [11, ["Dmg", "T", 2, 5, 9, 13, 17, 19, "–"]],
    [12, ["Dmg", "T", "T", 3, 7, 11, 15, 18, 20]],
    [13, ["Dmg", "Dmg", "T", 2, 5, 9, 13, 17, 19]],
    [14, ["Dmg", "Dmg", "T", "T", 3, 7, 11, 15, 18]],
    [15, ["Dmg", "Dmg", "Dmg", "T", 2, 5, 9, 13, 17]],
    [16, ["Dmg", "Dmg", "Dmg", "T", "T", 3, 7, 11, 15]],
    [17, ["Dmg", "Dmg", "Dmg", "Dmg", "T", 2, 5, 9, 13]],
    [18, ["Dmg", "Dmg", "Dmg", "Dmg", "T", "T", 3, 7, 11]],
    [19, ["Dmg", "Dmg", "Dmg", "Dmg", "Dmg", "T", 2, 5, 9]],
    [20, ["Dmg", "Dmg", "Dmg", "Dmg", "Dmg", "T", "T", 3, 7]],
  ],
};

const provenance = readIn(chapter("class"), "gvorbeck/codex-quest: src/data/classes/");

export const classProcedures: Procedures = {
  levels: { answer: "A level is gained on reaching its XP, and at most one in an adventure.", provenance },
  "hit-dice": {
    answer:
      "Roll one die a level up to 9th, with the Constitution modifier. Later levels add fixed points, without it.",
    notes: [
      "Elves and halflings roll nothing larger than a d6.",
      "A fighter/magic-user rolls d6, and a magic-user/thief d4.",
    ],
    provenance,
  },
  attack: {
    answer: "A d20 plus the attack bonus hits if it reaches the target’s AC.",
    notes: ["With two classes, take the better bonus."],
    provenance: inBoth("combat"),
  },
  saves: {
    answer: "Roll the number or more on a d20. Dwarves, elves and halflings add a bonus.",
    notes: [
      "Dwarves and halflings: +4, but +3 against breath. Elves: +2 against wands and spells, +1 against paralysis, and ghouls cannot paralyse them.",
      "Constitution adjusts poison, Intelligence illusions, and Wisdom charms.",
      "A 20 saves and a 1 fails. With two classes, take the better number.",
    ],
    provenance: readIn(chapter("{class,races,combat}"), extract("data/saving_throws.json")),
  },
  spells: { answer: "Spells a day, by spell level. A cleric has none until 2nd level.", provenance },
  turning: {
    answer: "Roll the number or more on a d20, then 2d6 for the hit dice affected.",
    notes: [
      "T turns them with no d20. Dmg also deals d8 for each of the cleric’s levels.",
      "The weakest go first, and a success always affects at least one. They stay away 2d4 turns.",
      "After a failure, wait a turn.",
      "For other undead, go by hit dice: the columns run from 1 to 9.",
    ],
    provenance: inBoth("combat"),
  },
  "thief-skills": {
    answer: "Roll the chance or less on d100.",
    notes: [
      "The referee rolls for traps, hiding, listening and moving silently.",
      "A trap takes one roll to find and one to disarm. A failed lock waits for the next level.",
      "A failed climb falls from halfway.",
      "Pockets: rolling 00, or over twice the chance, gets the thief noticed.",
      "Backstab on an unaware foe: +4 to hit, double damage.",
    ],
    provenance,
  },
  abilities: {
    answer: "3 is −3, 4–5 −2, 6–8 −1, 13–15 +1, 16–17 +2 and 18 +3.",
    notes: [
      "Strength: melee attack and damage. Dexterity: AC, missile attack and initiative. Constitution: each hit die.",
      "Intelligence: languages. Wisdom: some saves. Charisma: reactions and retainers.",
    ],
    tables: [
      table(
        ["Score", "Modifier"],
        [
          [3, "−3"],
          ["4–5", "−2"],
          ["6–8", "−1"],
          ["9–12", 0],
          ["13–15", "+1"],
          ["16–17", "+2"],
          [18, "+3"],
        ],
      ),
    ],
    provenance: readIn(chapter("abilities")),
  },
};
