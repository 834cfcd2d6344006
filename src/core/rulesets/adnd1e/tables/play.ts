import { readIn } from "#core/rulesets/tables/provenance.ts";
import { chanceTable, diceTable, namedRows } from "#core/rulesets/tables/table.ts";
import type { Procedures } from "#core/rulesets/tables/tables.ts";
import { COMBAT_CHAPTER, osric, osricOnly } from "./sources.ts";

const fighting = readIn(COMBAT_CHAPTER, osric("rules/combat.md"));
const referee = readIn(COMBAT_CHAPTER);
const delving = osricOnly("rules/searching-the-dungeon.md");

export const playProcedures: Procedures = {
  surprise: {
    answer: "Each side rolls d6: a 1 loses one 6-second segment, and a 2 loses two.",
    notes: [
      "If both are surprised, only the difference counts. Dexterity adjusts each character’s own loss.",
    ],
    tables: [
      diceTable("d6", [
        [1, "Surprised for 1 segment"],
        [2, "Surprised for 2 segments"],
        [3, "Ready"],
      ]),
    ],
    provenance: fighting,
  },
  distance: {
    answer: "d6+4 tens of feet underground, or tens of yards outdoors. With surprise, 1–3 tens.",
    roll: { dice: "(d6+4)×10", unit: "feet" },
    provenance: referee,
  },
  reaction: {
    answer: "Roll d100, with the speaker’s Charisma adjustment.",
    tables: [
      diceTable("d100", [
        [1, "Attacks at once"],
        [6, "Hostile"],
        [26, "Unsure, leaning against"],
        [46, "Neutral"],
        [56, "Unsure, leaning in favour"],
        [76, "Friendly"],
        [96, "Eagerly friendly"],
      ]),
    ],
    provenance: referee,
  },
  initiative: {
    answer: "Each side rolls d6 every round, and the higher acts first.",
    notes: ["Ties act together."],
    roll: { dice: "d6", unit: "initiative" },
    provenance: fighting,
  },
  combat: {
    answer: "Check surprise and distance, declare spells, roll initiative; then each side acts in turn.",
    notes: [
      "A hit spoils a spell that is being cast.",
      "A charge gives +2 to hit, and the longer weapon strikes first. A set spear does double damage.",
    ],
    provenance: referee,
  },
  morale: {
    answer: "When they are plainly losing, roll d100 against 50%, and 5% more for each hit die.",
    notes: [
      "Failing by up to 25 is a fighting withdrawal, by up to 50 flight, and by more surrender.",
      "Add to the roll: 5 for each friend lost, 15 at half strength, 25 for a fallen leader.",
    ],
    roll: { dice: "d100", unit: "against morale" },
    provenance: osricOnly("rules/morale.md"),
  },
  pursuit: {
    answer: "Where nothing else decides it, monsters give chase 3 in 6.",
    tables: [chanceTable(3, 6, "They pursue", "They let you go")],
    provenance: referee,
  },
  time: { answer: "A turn is 10 minutes, a round 1 minute, and a segment 6 seconds.", provenance: fighting },
  wandering: {
    answer: "Every 3 turns, 1 in 6.",
    tables: [chanceTable(1, 6, "Something comes", "Nothing")],
    provenance: delving,
  },
  doors: {
    answer: "A stuck door opens 2 in 6 for average Strength, at a round a try.",
    notes: ["A failed try warns whatever is behind it."],
    tables: [chanceTable(2, 6, "It opens", "It holds")],
    provenance: delving,
  },
  listening: {
    answer: "10%, or 15% for an elf, gnome, halfling or half-orc. Thieves use their skill.",
    notes: ["Three tries at most, a round each."],
    roll: { dice: "d100", unit: "against the chance" },
    provenance: delving,
  },
  searching: {
    answer: "A turn for each 10 ft square: 1 in 6 finds a secret door, or 2 in 6 for an elf or half-elf.",
    roll: { dice: "d6", unit: "against the chance" },
    provenance: delving,
  },
  falling: {
    answer: "d6 for 10 feet, 3d6 for 20, 6d6 for 30, 10d6 for 40, 15d6 for 50, and 20d6 beyond.",
    provenance: osricOnly("rules/falling.md"),
  },
  resting: { answer: "Rest one turn in six, and one after each fight.", provenance: delving },
  healing: {
    answer: "1 hit point for a day of rest. Four weeks heal everything.",
    notes: ["At 0 a character is unconscious, and loses a point a round until helped. At −10 they die."],
    provenance: readIn(COMBAT_CHAPTER, osric("rules/natural-healing.md")),
  },
  light: {
    answer: "A torch burns 6 turns and lights 40 feet. A hooded lantern burns 24 on a pint and lights 30.",
    tables: [
      namedRows(
        ["Light", "Burns", "Reach"],
        [
          ["Torch", "6 turns", "40 ft"],
          ["Lantern, hooded", "24 turns", "30 ft"],
          ["Lantern, bullseye", "24 turns", "80 ft beam"],
          ["Candle", "3 turns", "20 ft"],
        ],
      ),
    ],
    provenance: osricOnly("rules/light-and-vision.md"),
  },
  movement: {
    answer: "The rate is feet a turn when exploring, and feet a round in a fight.",
    notes: ["Known ground is five times as fast. A fifth of the rate is miles a day."],
    provenance: osricOnly("rules/{time_measurement,searching-the-dungeon}.md"),
  },
  gear: {
    answer: "Prices and weights of the commonest gear.",
    tables: [
      namedRows(
        ["Item", "Price", "Pounds"],
        [
          ["Backpack", "2 gp", 10],
          ["Candle", "1 cp", "–"],
          ["Crowbar", "2 gp", 5],
          ["Flint and steel", "1 gp", "–"],
          ["Grappling hook", "1 gp", 4],
          ["Holy symbol, silver", "25 gp", 1],
          ["Holy water, a vial", "25 gp", "½"],
          ["Iron spikes (12)", "1 gp", 5],
          ["Lantern, bullseye", "12 gp", 3],
          ["Lantern, hooded", "7 gp", 2],
          ["Mirror, steel", "20 gp", "½"],
          ["Oil, a pint", "1 sp", 1],
          ["Pole, 10 ft", "2 sp", 8],
          ["Rations, standard, 1 day", "2 gp", 2],
          ["Rations, trail, 1 day", "6 gp", 1],
          ["Rope, hemp, 50 ft", "1 gp", 10],
          ["Sack, large", "15 cp", 1],
          ["Thieves’ tools", "30 gp", 1],
          ["Torch", "1 cp", 1],
          ["Waterskin", "1 gp", 1],
        ],
      ),
    ],
    provenance: osricOnly("rules/equipment.md"),
  },
};
