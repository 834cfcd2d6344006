import { type Provenance, readIn } from "#core/rulesets/tables/provenance.ts";
import { chanceTable, diceTable, table } from "#core/rulesets/tables/table.ts";
import type { Tables } from "#core/rulesets/tables/tables.ts";

/** Pages of the free quickstart guides. */
const quickstart = (...pages: string[]): Provenance =>
  readIn(`Muttley/foundryvtt-shadowdark: data/packs/quickstart-guides.db/{${pages}}*.json`);

const crawling = quickstart("crawling");
const fighting = quickstart("combat");

export const shadowdarkTables: Tables = {
  exploration: {
    lights: [
      { name: "Torch", lasts: { by: "real-time", minutes: 60 } },
      { name: "Lantern", lasts: { by: "real-time", minutes: 60 } },
    ],
    // A turn here is a crawling round, and the interval is that of a risky place, the middle of three.
    wandering: { everyTurns: 2, sides: 6, chance: 1 },
    initiative: { sides: 20, by: "creature", rolled: "once" },
    morale: { dice: "d20", holds: { atLeast: 15 }, when: ["half-down"] },
    provenance: quickstart("crawling", "how_often", "combat"),
  },
  procedures: {
    levels: {
      answer: "Each level takes 10 XP times the level held, and XP then starts again.",
      provenance: quickstart("level_advancement"),
    },
    abilities: {
      answer: "10–11 is 0, and every 2 points move it by 1, from −4 to +4.",
      tables: [
        table(
          ["Score", "Modifier"],
          [
            ["1–3", "−4"],
            ["4–5", "−3"],
            ["6–7", "−2"],
            ["8–9", "−1"],
            ["10–11", 0],
            ["12–13", "+1"],
            ["14–15", "+2"],
            ["16–17", "+3"],
            ["18 or more", "+4"],
          ],
        ),
      ],
      provenance: quickstart("stats"),
    },
    difficulty: {
      answer: "DC 9 is easy, 12 normal, 15 hard and 18 extreme.",
      notes: ["Roll only when skill is needed, time is short and failure costs something."],
      tables: [
        table(
          ["Task", "DC"],
          [
            ["Easy", 9],
            ["Normal", 12],
            ["Hard", 15],
            ["Extreme", 18],
          ],
        ),
      ],
      provenance: quickstart("making_checks"),
    },
    surprise: {
      answer: "Whoever catches a foe unaware has one turn before initiative.",
      provenance: fighting,
    },
    reaction: {
      answer: "Roll 2d6. A character who steps forward to talk may add Charisma.",
      tables: [
        diceTable("2d6", [
          [2, "Hostile"],
          [7, "Suspicious"],
          [9, "Neutral"],
          [10, "Curious"],
          [12, "Friendly"],
        ]),
      ],
      provenance: quickstart("reaction_check"),
    },
    initiative: {
      answer: "Everyone rolls d20 with Dexterity. The highest starts, and play goes clockwise.",
      notes: ["The referee uses the monsters’ best Dexterity."],
      roll: { dice: "d20", unit: "initiative" },
      provenance: fighting,
    },
    combat: {
      answer: "On a turn, act once and move near, or move near twice.",
      notes: ["A natural 20 doubles a weapon’s dice.", "A target half behind cover gives disadvantage."],
      provenance: fighting,
    },
    morale: {
      answer: "At half their number, or a lone foe’s half hit points, they flee on failing DC 15 Wisdom.",
      notes: ["A large group rolls once, with its leader’s modifier."],
      tables: [
        diceTable("d20", [
          [1, "They flee"],
          [15, "They stand"],
        ]),
      ],
      provenance: fighting,
    },
    time: {
      answer: "Game time runs with the real clock. Without one, count 10 rounds to the hour.",
      provenance: quickstart("time"),
    },
    wandering: {
      answer: "1 in 6: every 3 rounds where unsafe, 2 where risky, and each round where deadly.",
      notes: ["When travelling or resting, count hours in place of rounds."],
      tables: [chanceTable(1, 6, "Something comes", "Nothing")],
      provenance: quickstart("how_often"),
    },
    doors: { answer: "Kicking in a stuck door is DC 12.", provenance: quickstart("making_checks") },
    searching: {
      answer: "Taking time over the right place finds what is there, with no roll.",
      provenance: quickstart("making_checks"),
    },
    falling: {
      answer: "d6 damage for each 10 feet.",
      roll: { dice: "d6", unit: "damage for 10 feet" },
      provenance: crawling,
    },
    resting: {
      answer: "A ration and 8 hours of sleep restore all hit points.",
      notes: ["Each stressful interruption takes DC 12 Constitution, or the rest is wasted."],
      provenance: quickstart("resting"),
    },
    healing: {
      answer: "A rest restores all hit points. At 0, death comes in d4 + Constitution rounds, at least 1.",
      notes: [
        "First aid is DC 15 Intelligence.",
        "The dying roll a d20 each turn, and rise with 1 hit point on a 20.",
      ],
      provenance: quickstart("resting", "combat"),
    },
    light: {
      answer: "A torch, like most lights, lasts an hour of real time.",
      notes: [
        "A second light usually shares the first one’s timer.",
        "In the dark, most tasks have disadvantage, and encounters are checked every round.",
      ],
      provenance: crawling,
    },
    movement: {
      answer:
        "Close is 5 feet, near up to 30, and far within sight. Carry as many items as Strength, or 10 if that is more.",
      notes: ["Climbing and swimming are at half speed. A climb failed by 5 or more is a fall."],
      provenance: quickstart("crawling", "gear"),
    },
  },
};
