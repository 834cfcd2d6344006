import { readIn } from "#core/rulesets/tables/provenance.ts";
import { namedRows, table } from "#core/rulesets/tables/table.ts";
import type { Procedures } from "#core/rulesets/tables/tables.ts";
import { srd } from "./sources.ts";

const checks = readIn(srd("06 mechanics"));
const fighting = readIn(srd("07 combat"));

export const playProcedures: Procedures = {
  levels: {
    answer: "One table serves every class.",
    provenance: readIn("foundryvtt/dnd5e: module/config.mjs", srd("03 beyond1st")),
  },
  "monster-xp": {
    answer: "XP by challenge rating.",
    notes: ["A harmless creature of rating 0 may earn none."],
    provenance: readIn("foundryvtt/dnd5e: module/config.mjs", srd("11 monsters")),
  },
  abilities: {
    answer: "Take 10 from the score and halve it, rounding down.",
    tables: [
      table(
        ["Score", "Modifier"],
        [
          [1, "−5"],
          ["2–3", "−4"],
          ["4–5", "−3"],
          ["6–7", "−2"],
          ["8–9", "−1"],
          ["10–11", 0],
          ["12–13", "+1"],
          ["14–15", "+2"],
          ["16–17", "+3"],
          ["18–19", "+4"],
          ["20–21", "+5"],
        ],
      ),
    ],
    provenance: checks,
  },
  difficulty: {
    answer: "DC 10 is easy, 15 medium and 20 hard. A d20 with modifiers must reach it.",
    notes: [
      "A passive score is 10 with the modifiers, and 5 more or less for advantage or disadvantage.",
      "A group succeeds if half of it does.",
    ],
    tables: [
      table(
        ["Task", "DC"],
        [
          ["Very easy", 5],
          ["Easy", 10],
          ["Medium", 15],
          ["Hard", 20],
          ["Very hard", 25],
          ["Nearly impossible", 30],
        ],
      ),
    ],
    provenance: checks,
  },
  time: { answer: "A round is 6 seconds.", provenance: fighting },
  surprise: {
    answer: "Compare the hiders’ Stealth with each foe’s passive Perception.",
    notes: ["Whoever notices nothing loses their first turn, and cannot react until it ends."],
    provenance: fighting,
  },
  initiative: {
    answer: "Everyone makes one Dexterity check, and keeps that order for the fight.",
    notes: ["Monsters of a kind share a roll."],
    roll: { dice: "d20", unit: "initiative" },
    provenance: fighting,
  },
  combat: {
    answer: "Settle surprise and positions, roll initiative; then each in order moves and takes an action.",
    notes: [
      "At most one bonus action a turn, and one reaction between turns.",
      "Leaving a foe’s reach offers it an attack, unless you disengage.",
    ],
    provenance: fighting,
  },
  conditions: {
    answer: "What each condition does.",
    tables: [
      namedRows(
        ["Condition", "Effect"],
        [
          [
            "Blinded",
            "Fails checks that need sight. Attacks with disadvantage, and is attacked with advantage.",
          ],
          ["Charmed", "Cannot attack or harm the charmer, who has advantage on social checks with it."],
          ["Deafened", "Fails checks that need hearing."],
          [
            "Exhaustion",
            "Levels add up: 1 disadvantage on checks, 2 half speed, 3 disadvantage on attacks and saves, 4 half maximum hit points, 5 no speed, 6 death. A long rest with food removes one.",
          ],
          [
            "Frightened",
            "Will not approach the source. While it is in sight, disadvantage on checks and attacks.",
          ],
          ["Grappled", "No speed, until out of reach or the grappler is incapacitated."],
          ["Incapacitated", "No actions or reactions."],
          [
            "Invisible",
            "Attacks with advantage, and is attacked with disadvantage. Noise and tracks still betray it.",
          ],
          [
            "Paralysed",
            "Incapacitated, still and mute. Fails Strength and Dexterity saves. Attacked with advantage; hits from within 5 feet are critical.",
          ],
          [
            "Petrified",
            "Incapacitated, still and unaware. Fails Strength and Dexterity saves. Attacked with advantage. Resists all damage; immune to poison and disease.",
          ],
          ["Poisoned", "Disadvantage on attacks and checks."],
          [
            "Prone",
            "Crawls, or stands for half its speed. Attacks with disadvantage. Attacked with advantage from within 5 feet, and disadvantage from farther.",
          ],
          ["Restrained", "No speed. Disadvantage on attacks and Dexterity saves. Attacked with advantage."],
          [
            "Stunned",
            "Incapacitated and still. Fails Strength and Dexterity saves. Attacked with advantage.",
          ],
          ["Unconscious", "As paralysed, and also unaware, prone and empty-handed."],
        ],
      ),
    ],
    provenance: readIn(srd("12 conditions"), "5e-bits/5e-database: src/2014/en/5e-SRD-Conditions.json"),
  },
};
