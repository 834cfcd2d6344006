import { readIn } from "#core/rulesets/tables/provenance.ts";
import { chanceTable, diceTable, namedRows, table } from "#core/rulesets/tables/table.ts";
import type { Procedures } from "#core/rulesets/tables/tables.ts";
import { digest, srd } from "./sources.ts";

const delving = readIn(srd("Dungeon_Adventuring"), digest("14-exploration"));
const timeAndWeight = readIn(srd("Time%2C_Weight%2C_Movement"), digest("13-adventuring"));

export const dungeonProcedures: Procedures = {
  abilities: {
    answer: "3 is −3, 4–5 −2, 6–8 −1, 13–15 +1, 16–17 +2 and 18 +3.",
    notes: [
      "Strength: melee attack and damage. Dexterity: AC and missile attack. Constitution: each hit die. Wisdom: saves against magic.",
      "An Intelligence bonus gives as many more languages.",
      "Reactions and retainers go by Charisma, and optional individual initiative by Dexterity.",
    ],
    tables: [
      table(
        ["Score", "Modifier", "Cha reaction or Dex initiative", "Cha retainers", "Cha loyalty"],
        [
          [3, "−3", "−2", 1, 4],
          ["4–5", "−2", "−1", 2, 5],
          ["6–8", "−1", "−1", 3, 6],
          ["9–12", 0, 0, 4, 7],
          ["13–15", "+1", "+1", 5, 8],
          ["16–17", "+2", "+1", 6, 9],
          [18, "+3", "+2", 7, 10],
        ],
      ),
    ],
    provenance: readIn(srd("Ability_Scores"), digest("02-character-creation")),
  },
  difficulty: {
    answer: "Roll the ability score or less on a d20: −4 to the roll if easy, +4 if hard.",
    notes: ["A 1 succeeds and a 20 fails."],
    provenance: readIn(srd("Ability_Checks"), digest("13-adventuring")),
  },
  time: {
    answer: "A turn is 10 minutes, and a round 10 seconds.",
    notes: ["An encounter uses up at least a turn."],
    provenance: timeAndWeight,
  },
  wandering: {
    answer: "Every 2 turns, 1 in 6.",
    notes: ["They appear 2d6×10 feet away."],
    tables: [chanceTable(1, 6, "Something comes", "Nothing")],
    provenance: delving,
  },
  doors: {
    answer: "A stuck door opens 2 in 6 for average Strength.",
    notes: [
      "A failed try warns whatever is behind it.",
      "Doors tend to swing shut unless spiked, and monsters open them freely.",
    ],
    roll: { dice: "d6", unit: "against the chance" },
    tables: [
      table(
        ["Strength", "Opens"],
        [
          ["3–8", "1 in 6"],
          ["9–12", "2 in 6"],
          ["13–15", "3 in 6"],
          ["16–17", "4 in 6"],
          [18, "5 in 6"],
        ],
      ),
    ],
    provenance: readIn(
      srd("{Dungeon_Adventuring,Ability_Scores}"),
      digest("{02-character-creation,14-exploration}"),
    ),
  },
  listening: {
    answer: "1 in 6, or 2 in 6 for a dwarf, elf or halfling. Thieves use their skill.",
    notes: ["One try each at a door, rolled by the referee. The undead make no sound."],
    tables: [
      diceTable("d6", [
        [1, "Heard"],
        [2, "Heard by a dwarf, elf or halfling"],
        [3, "Nothing"],
      ]),
    ],
    provenance: delving,
  },
  searching: {
    answer: "A turn for each 10 ft square: 1 in 6 finds a secret door, or 2 in 6 for an elf.",
    notes: [
      "One try each, rolled by the referee.",
      "A dwarf notices new stonework, sliding walls and slopes 2 in 6.",
    ],
    tables: [
      diceTable("d6", [
        [1, "Found"],
        [2, "Found by an elf"],
        [3, "Nothing"],
      ]),
    ],
    provenance: delving,
  },
  traps: {
    answer: "A trap springs 2 in 6. A turn’s search finds a room trap 1 in 6, or 2 in 6 for a dwarf.",
    notes: ["Small traps on chests and locks need a thief.", "A sprung trap usually needs no roll to hit."],
    tables: [chanceTable(2, 6, "It springs", "It does not spring")],
    provenance: delving,
  },
  falling: {
    answer: "d6 damage for each 10 feet.",
    roll: { dice: "d6", unit: "damage for 10 feet" },
    provenance: readIn(srd("Hazards_and_Challenges"), digest("13-adventuring")),
  },
  resting: {
    answer: "Rest one turn in every hour, or take −1 to hit and damage until you do.",
    provenance: delving,
  },
  healing: {
    answer: "d3 hit points for a whole day of unbroken rest. At 0 hit points a character is dead.",
    roll: { dice: "d3", unit: "hit points" },
    provenance: readIn(srd("Damage%2C_Healing%2C_and_Death"), digest("13-adventuring")),
  },
  light: {
    answer: "A torch burns 6 turns and a lantern 24 on a flask. Both light 30 feet.",
    notes: ["Infravision reaches 60 feet, and light spoils it."],
    tables: [
      namedRows(
        ["Light", "Burns", "Radius"],
        [
          ["Torch", "6 turns", "30 ft"],
          ["Lantern", "24 turns a flask", "30 ft"],
        ],
      ),
    ],
    provenance: readIn(
      srd("{Adventuring_Gear,Hazards_and_Challenges}"),
      digest("{05-equipment,13-adventuring}"),
    ),
  },
  movement: {
    answer: "120 feet a turn unarmoured, 90 in leather, 60 in metal; a third of that in a combat round.",
    notes: [
      "Go by armour or by weight, not both. Ten coins weigh a pound, and sundry gear counts as 80.",
      "Nobody moves with over 1,600 coins.",
    ],
    tables: [
      table(
        ["Armour", "Feet a turn", "With treasure"],
        [
          ["None", 120, 90],
          ["Light", 90, 60],
          ["Heavy", 60, 30],
        ],
        "By armour",
      ),
      table(
        ["Coins, up to", "Feet a turn", "Feet a round"],
        [
          [400, 120, 40],
          [600, 90, 30],
          [800, 60, 20],
          ["1,600", 30, 10],
        ],
        "By weight",
      ),
    ],
    provenance: timeAndWeight,
  },
};
