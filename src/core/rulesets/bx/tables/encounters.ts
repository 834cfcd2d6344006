import { readIn } from "#core/rulesets/tables/provenance.ts";
import { chanceTable, diceTable, table } from "#core/rulesets/tables/table.ts";
import type { Procedures } from "#core/rulesets/tables/tables.ts";
import { digest, srd } from "./sources.ts";

const meeting = readIn(srd("Encounters"), digest("15-encounters-evasion"));
const fighting = readIn(srd("Combat"), digest("16-combat"));

export const encounterProcedures: Procedures = {
  surprise: {
    answer: "Each unwary side rolls d6, and loses a round on 1–2.",
    notes: ["If both are surprised, neither gains.", "A light in the dark usually gives its bearers away."],
    tables: [chanceTable(2, 6, "Surprised", "Ready")],
    provenance: meeting,
  },
  distance: {
    answer: "2d6×10 feet underground, 4d6×10 yards outdoors.",
    notes: ["Outdoors with either side surprised, d4×10 yards."],
    roll: { dice: "2d6×10", unit: "feet" },
    provenance: meeting,
  },
  reaction: {
    answer: "Roll 2d6, with the speaker’s Charisma modifier for reactions.",
    tables: [
      diceTable("2d6", [
        [2, "Attacks"],
        [3, "Hostile, and might attack"],
        [6, "Unsure"],
        [9, "Indifferent, and might bargain"],
        [12, "Friendly"],
      ]),
    ],
    provenance: meeting,
  },
  initiative: {
    answer: "Each side rolls d6 every round, and the highest acts first.",
    notes: [
      "On a tie, roll again or act at the same moment.",
      "Two-handed melee weapons and crossbows strike last.",
    ],
    roll: { dice: "d6", unit: "initiative" },
    provenance: fighting,
  },
  combat: {
    answer:
      "Declare spells and retreats, roll initiative; then each side takes morale, movement, missiles, spells and melee.",
    notes: [
      "A caster who is hit, or fails a save, before acting loses the spell. Casters cannot also move.",
      "Withdraw at half speed, or retreat at full: no attack, no shield, and foes have +2 to hit.",
      "Missiles: +1 at short range, −1 at long, −1 to −4 for cover.",
      "A 20 hits and a 1 misses. A hit does at least 1 point.",
    ],
    provenance: fighting,
  },
  morale: {
    answer: "Roll 2d6 at the first death and when half are down. Over the morale score, they flee or yield.",
    notes: [
      "After two passes they fight to the end.",
      "Adjust by up to 2 either way. A score of 2 never fights, and 12 never checks.",
    ],
    roll: { dice: "2d6", unit: "against morale" },
    tables: [
      table(
        ["Troops", "Morale"],
        [
          ["Militia", 6],
          ["Barbarians", 7],
          ["Trained", 8],
          ["Mounted or elite", "+1 each"],
          ["Fanatics", "+2"],
        ],
        "Mercenaries",
      ),
    ],
    provenance: readIn(srd("Morale_(Optional_Rule)"), digest("16-combat")),
  },
  pursuit: {
    answer: "Underground, a faster side gets away. Otherwise both run their full rate in feet each round.",
    notes: [
      "Most monsters give up once they lose sight.",
      "Dropped treasure stops clever monsters 3 in 6; food does the same for beasts.",
      "After 30 rounds of running: −2 to hit, damage and AC until 3 turns of rest.",
      "Outdoors, a side twice as fast shifts the chance by 25% its way. It is never under 5%.",
    ],
    tables: [
      table(
        ["Fleeing", "Few pursuers", "More", "Many"],
        [
          ["1–4", "1: 50%", "2–3: 70%", "4+: 90%"],
          ["5–12", "1–3: 35%", "4–8: 50%", "9+: 70%"],
          ["13–24", "1–6: 25%", "7–16: 35%", "17+: 50%"],
          ["25+", "1–10: 10%", "11–30: 25%", "31+: 35%"],
        ],
        "Chance to escape outdoors",
      ),
    ],
    provenance: readIn(srd("Evasion_and_Pursuit"), digest("15-encounters-evasion")),
  },
};
