import { hitDiceByLevel, percentSkill } from "#core/rulesets/tables/byLevel.ts";
import { readIn } from "#core/rulesets/tables/provenance.ts";
import type { ClassTable, Procedures, Turning } from "#core/rulesets/tables/tables.ts";
import { digest, srd } from "./sources.ts";

const ARCANE_SPELLS = [
  [1],
  [2],
  [2, 1],
  [2, 2],
  [2, 2, 1],
  [2, 2, 2],
  [3, 2, 2, 1],
  [3, 3, 2, 2],
  [3, 3, 3, 2, 1],
  [3, 3, 3, 3, 2],
  [4, 3, 3, 3, 2, 1],
  [4, 4, 3, 3, 3, 2],
  [4, 4, 4, 3, 3, 3],
  [4, 4, 4, 4, 3, 3],
];

const DWARF_SAVES = [
  [1, [8, 9, 10, 13, 12]],
  [4, [6, 7, 8, 10, 10]],
  [7, [4, 5, 6, 7, 8]],
  [10, [2, 3, 4, 4, 6]],
] as const;

export const classes: Record<string, ClassTable> = {
  Cleric: {
    hitDice: hitDiceByLevel(6, 9, 1, 14),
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
      [3, 3, 2, 2, 1],
      [3, 3, 3, 2, 2],
      [4, 4, 3, 3, 2],
      [4, 4, 4, 3, 3],
      [5, 5, 4, 4, 3],
      [5, 5, 5, 4, 4],
      [6, 5, 5, 5, 4],
    ],
    turnsFrom: 1,
  },
  Dwarf: { hitDice: hitDiceByLevel(8, 9, 3, 12), saves: DWARF_SAVES },
  Elf: {
    hitDice: hitDiceByLevel(6, 9, 2, 10),
    saves: [
      [1, [12, 13, 13, 15, 15]],
      [4, [10, 11, 11, 13, 12]],
      [7, [8, 9, 9, 10, 10]],
      [10, [6, 7, 8, 8, 8]],
    ],
    spells: ARCANE_SPELLS.slice(0, 10),
  },
  Fighter: {
    hitDice: hitDiceByLevel(8, 9, 2, 14),
    saves: [
      [1, [12, 13, 14, 15, 16]],
      [4, [10, 11, 12, 13, 14]],
      [7, [8, 9, 10, 10, 12]],
      [10, [6, 7, 8, 8, 10]],
      [13, [4, 5, 6, 5, 8]],
    ],
  },
  Halfling: { hitDice: hitDiceByLevel(6, 8, 0, 8), saves: DWARF_SAVES },
  "Magic-User": {
    hitDice: hitDiceByLevel(4, 9, 1, 14),
    saves: [
      [1, [13, 14, 13, 16, 15]],
      [6, [11, 12, 11, 14, 12]],
      [11, [8, 9, 8, 11, 8]],
    ],
    spells: ARCANE_SPELLS,
  },
  Thief: {
    hitDice: hitDiceByLevel(4, 9, 2, 14),
    saves: [
      [1, [13, 14, 13, 16, 15]],
      [5, [12, 13, 11, 14, 13]],
      [9, [10, 11, 9, 12, 10]],
      [13, [8, 9, 7, 10, 8]],
    ],
    skills: [
      percentSkill("Climb", [87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 99]),
      percentSkill("Find or remove traps", [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95, 97, 99]),
      { name: "Hear noise", sides: 6, byLevel: [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5] },
      percentSkill("Hide in shadows", [10, 15, 20, 25, 30, 36, 45, 55, 65, 75, 85, 90, 95, 99]),
      percentSkill("Move silently", [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 96, 98, 99]),
      percentSkill("Open locks", [15, 20, 25, 30, 35, 45, 55, 65, 75, 85, 95, 96, 97, 99]),
      percentSkill("Pick pockets", [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 105, 115, 125]),
    ],
  },
};

export const turning: Turning = {
  dice: "2d6",
  undead: [
    { name: "Skeleton", hitDice: "1" },
    { name: "Zombie", hitDice: "2" },
    { name: "Ghoul", hitDice: "2*" },
    { name: "Wight", hitDice: "3" },
    { name: "Wraith", hitDice: "4" },
    { name: "Mummy", hitDice: "5" },
    { name: "Spectre", hitDice: "6" },
    { name: "Vampire", hitDice: "7–9" },
  ],
  byLevel: [
    [1, [7, 9, 11, "–", "–", "–", "–", "–"]],
    [2, ["T", 7, 9, 11, "–", "–", "–", "–"]],
    [3, ["T", "T", 7, 9, 11, "–", "–", "–"]],
    [4, ["D", "T", "T", 7, 9, 11, "–", "–"]],
    [5, ["D", "D", "T", "T", 7, 9, 11, "–"]],
    [6, ["D", "D", "D", "T", "T", 7, 9, 11]],
    [7, ["D", "D", "D", "D", "T", "T", 7, 9]],
    [8, ["D", "D", "D", "D", "D", "T", "T", 7]],
    [9, ["D", "D", "D", "D", "D", "D", "T", "T"]],
    [10, ["D", "D", "D", "D", "D", "D", "D", "T"]],
    [11, ["D", "D", "D", "D", "D", "D", "D", "D"]],
  ],
};

const provenance = readIn(
  srd("{Cleric,Dwarf,Elf,Fighter,Halfling,Magic-User,Thief}"),
  digest("03-character-classes"),
);

export const classProcedures: Procedures = {
  levels: { answer: "A level is gained on reaching its XP, and at most one in a session.", provenance },
  "hit-dice": {
    answer:
      "Roll one die a level up to 9th, with the Constitution modifier. Later levels add fixed points, without it.",
    provenance,
  },
  attack: { answer: "A d20 hits if it reaches THAC0 less the target’s descending AC.", provenance },
  saves: {
    answer: "Roll the number or more on a d20.",
    notes: ["Rods and staves count as spells.", "A ghoul cannot paralyse an elf."],
    provenance,
  },
  spells: { answer: "Spells a day, by spell level. A cleric has none until 2nd level.", provenance },
  turning: {
    answer: "Roll the number or more on 2d6, then 2d6 again for the hit dice affected.",
    notes: [
      "T turns them with no first roll, and D destroys them.",
      "The weakest go first, and a success always affects at least one.",
      "For other undead, go by hit dice: the columns are 1, 2, 2*, 3, 4, 5, 6 and 7–9.",
    ],
    provenance: readIn(srd("Cleric"), digest("03-character-classes"), "arkmsworld.neocities.org"),
  },
  "thief-skills": {
    answer: "Roll the chance or less on d100; hearing uses a d6.",
    notes: [
      "The referee rolls for hearing, hiding and moving silently.",
      "Climb: one roll for each 100 ft. A failure falls from halfway.",
      "A trap allows one try. A lock allows another at the next level.",
      "Pockets: −5% for each of the victim’s levels over 5. Rolling over twice the chance gets the thief noticed.",
      "Backstab on an unaware foe: +4 to hit, double damage.",
      "From level 4, read languages 80%. From level 10, use arcane scrolls, with 10% going wrong.",
      "A halfling hides 90% in woods, and 2 in 6 underground by keeping still in cover.",
    ],
    provenance: readIn(srd("{Thief,Halfling}"), digest("03-character-classes")),
  },
};
