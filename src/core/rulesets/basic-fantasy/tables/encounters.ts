import { readIn } from "#core/rulesets/tables/provenance.ts";
import { diceTable, namedRows } from "#core/rulesets/tables/table.ts";
import type { Procedures } from "#core/rulesets/tables/tables.ts";
import { chapter, inBoth } from "./sources.ts";

const provenance = inBoth("combat");

export const encounterProcedures: Procedures = {
  surprise: {
    answer: "Each unwary side rolls d6, and loses a round on 1–2.",
    notes: ["A prepared ambush surprises on 1–4. Elves take 1 off the range."],
    tables: [
      diceTable("d6", [
        [1, "Surprised"],
        [2, "Surprised, except elves"],
        [3, "Ready"],
      ]),
    ],
    provenance,
  },
  distance: {
    answer:
      "The rules have no roll for it, so the referee decides. Count feet underground and yards outdoors.",
    provenance: readIn(chapter("{combat,dungeonAdventures,wildAdventures,gm01}")),
  },
  reaction: {
    answer: "Roll 2d6, with the leader’s Charisma modifier.",
    tables: [
      diceTable("2d6", [
        [2, "Attacks at once"],
        [3, "Unfriendly, and attacks if it can"],
        [8, "Willing to talk"],
        [12, "Friendly"],
      ]),
    ],
    provenance,
  },
  initiative: {
    answer: "Everyone rolls d6 with Dexterity every round, and the highest acts first.",
    notes: [
      "Ties act together, and anyone may wait. Monsters of a kind can share a roll.",
      "Halflings add 1.",
    ],
    roll: { dice: "d6", unit: "initiative" },
    provenance,
  },
  combat: {
    answer: "Check surprise, roll initiative; then each in order moves and attacks.",
    notes: [
      "Backing off at half speed is safe. Fleeing gives each foe in reach a free blow at +2.",
      "A charge of 10 feet or more: +2 to hit, double damage, −2 AC. A set spear also does double.",
      "From behind, +2 to hit.",
      "A 20 hits and a 1 misses.",
    ],
    provenance,
  },
  morale: {
    answer:
      "Roll 2d6 on first meeting opposition and at half strength. Over the morale score, they flee or yield.",
    notes: [
      "A lone monster goes by its hit points. Sleeping, charmed and held ones count as lost.",
      "Adjust by up to 2 either way. A score of 12 never fails.",
    ],
    roll: { dice: "2d6", unit: "against morale" },
    provenance,
  },
  pursuit: {
    answer: "Play it out in rounds. A whole round out of sight shakes off the pursuers.",
    notes: [
      "Running is double speed, for twice Constitution in rounds (24 for monsters); then rest a turn.",
      "At a doorway or sharp corner, save against death ray with Dexterity, or fall.",
      "A side that surprises the other can simply leave.",
    ],
    provenance,
  },
  conditions: {
    answer: "Blindness, deafness and drained levels.",
    tables: [
      namedRows(
        ["Condition", "Effect"],
        [
          ["Blinded", "−4 to hit and AC, −2 initiative, surprised on 1–4"],
          ["Deafened", "−1 initiative, surprised on 1–3"],
          ["Invisible", "Attackers have −4 to hit"],
          ["Energy drain", "For each level: lose a hit die and a best spell, −1 on d20 rolls, −5% on skills"],
        ],
      ),
    ],
    provenance,
  },
};
