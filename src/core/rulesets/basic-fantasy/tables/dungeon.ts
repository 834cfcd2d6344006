import { readIn } from "#core/rulesets/tables/provenance.ts";
import { chanceTable, diceTable, namedRows, table } from "#core/rulesets/tables/table.ts";
import type { Procedures } from "#core/rulesets/tables/tables.ts";
import { chapter, inBoth } from "./sources.ts";

const provenance = inBoth("dungeonAdventures");
const bodily = inBoth("combat");

export const dungeonProcedures: Procedures = {
  time: { answer: "A turn is 10 minutes, and a round 10 seconds.", provenance },
  wandering: {
    answer: "Every 3 turns, 1 in 6.",
    notes: ["In the wilds, check about every 4 hours."],
    tables: [chanceTable(1, 6, "Something comes", "Nothing")],
    provenance: readIn(chapter("gm01")),
  },
  doors: {
    answer: "A stuck door opens 1 in 6, and a Strength bonus widens the range.",
    roll: { dice: "d6", unit: "against the chance" },
    tables: [
      table(
        ["To force", "Roll 1 + Strength bonus or less on"],
        [
          ["A stuck door", "d6"],
          ["A locked door", "d10"],
          ["Metal bars", "d20"],
        ],
      ),
    ],
    provenance,
  },
  listening: {
    answer: "1 in 6, rolled by the referee. Thieves use their skill.",
    tables: [chanceTable(1, 6, "Heard", "Nothing")],
    provenance,
  },
  searching: {
    answer:
      "A turn for each 10 ft of wall: 1 in 6 finds a secret door. Add 1 for an elf, and 1 for Intelligence 15 or more.",
    notes: [
      "A third searcher needs 2 turns, and later ones an hour.",
      "An elf notices one in passing 1 in 6.",
    ],
    tables: [
      diceTable("d6", [
        [1, "Found"],
        [2, "Found by an elf, or with Intelligence 15"],
        [3, "Found by an elf with Intelligence 15"],
        [4, "Nothing"],
      ]),
    ],
    provenance,
  },
  traps: {
    answer:
      "A turn’s search of a 10 ft square finds a trap 1 in 6, or 2 in 6 for a dwarf. Thieves use their skill.",
    notes: [
      "One try each.",
      "The referee decides what springs it. A pit often allows a save against death ray, with Dexterity.",
    ],
    tables: [
      diceTable("d6", [
        [1, "Found"],
        [2, "Found by a dwarf"],
        [3, "Nothing"],
      ]),
    ],
    provenance,
  },
  falling: {
    answer: "d6 damage for each 10 feet, to the nearest 10, and 20d6 at most.",
    roll: { dice: "d6", unit: "damage for 10 feet" },
    provenance: bodily,
  },
  resting: {
    answer: "Sleep 6 hours a day, less the Constitution modifier.",
    notes: ["Each short night is a further −1 to hit and save, and heals nothing. One full night ends it."],
    provenance: bodily,
  },
  healing: {
    answer: "1 hit point a day, or 2 with rest in bed. At 0 hit points a character is dead.",
    provenance: bodily,
  },
  light: {
    answer: "A torch burns d4+4 turns and a lantern d6+18 on a flask. Both light 30 feet.",
    notes: [
      "Both give dim light for 20 feet more.",
      "Darkvision reaches 60 feet unless stated, and fails in anything brighter than moonlight.",
    ],
    roll: { dice: "d4+4", unit: "turns of torchlight" },
    tables: [
      namedRows(
        ["Light", "Burns", "Radius"],
        [
          ["Torch", "d4+4 turns", "30 ft"],
          ["Lantern", "d6+18 turns a flask", "30 ft"],
          ["Candle", "3 turns an inch", "5 ft"],
        ],
      ),
    ],
    provenance,
  },
  movement: {
    answer:
      "40 feet a round unarmoured, 30 in leather, 20 in metal; 10 less with a heavy load. Triple it for a turn.",
    notes: ["Magic armour counts as one step lighter here, but keeps its weight."],
    tables: [
      table(
        ["Armour", "Light load", "Heavy load"],
        [
          ["None", 40, 30],
          ["Leather", 30, 20],
          ["Metal", 20, 10],
        ],
        "Feet a round",
      ),
      table(
        ["Strength", "Light", "Heavy", "Halfling, light", "Halfling, heavy"],
        [
          [3, 25, 60, 20, 40],
          ["4–5", 35, 90, 30, 60],
          ["6–8", 50, 120, 40, 80],
          ["9–12", 60, 150, 50, 100],
          ["13–15", 65, 165, 55, 110],
          ["16–17", 70, 180, 60, 120],
          [18, 80, 195, 65, 130],
        ],
        "Loads, up to these pounds",
      ),
    ],
    provenance,
  },
};
