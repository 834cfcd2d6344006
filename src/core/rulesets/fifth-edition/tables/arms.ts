import { readIn } from "#core/rulesets/tables/provenance.ts";
import { namedRows } from "#core/rulesets/tables/table.ts";
import type { Procedures } from "#core/rulesets/tables/tables.ts";
import { srd } from "./sources.ts";

const WEAPON_COLUMNS = ["Weapon", "Damage", "Price", "Pounds", "Properties"];

export const armsProcedures: Procedures = {
  "weapon-list": {
    answer: "Damage, prices and properties of weapons. Ranges are in feet.",
    notes: [
      "Finesse: use Strength or Dexterity. Reach: 5 feet more. Versatile: the larger die with both hands.",
      "Past the first range, attack with disadvantage.",
      "Loading: one shot an action. Heavy: Small creatures have disadvantage.",
      "A lance has disadvantage within 5 feet, and needs both hands on foot. A net restrains; DC 10 Strength escapes.",
    ],
    tables: [
      namedRows(
        WEAPON_COLUMNS,
        [
          ["Club", "d4 bludgeoning", "1 sp", 2, "Light"],
          ["Dagger", "d4 piercing", "2 gp", 1, "Finesse, light, thrown 20/60"],
          ["Greatclub", "d8 bludgeoning", "2 sp", 10, "Two-handed"],
          ["Handaxe", "d6 slashing", "5 gp", 2, "Light, thrown 20/60"],
          ["Javelin", "d6 piercing", "5 sp", 2, "Thrown 30/120"],
          ["Light hammer", "d4 bludgeoning", "2 gp", 2, "Light, thrown 20/60"],
          ["Mace", "d6 bludgeoning", "5 gp", 4, "–"],
          ["Quarterstaff", "d6 bludgeoning", "2 sp", 4, "Versatile d8"],
          ["Sickle", "d4 slashing", "1 gp", 2, "Light"],
          ["Spear", "d6 piercing", "1 gp", 3, "Thrown 20/60, versatile d8"],
          ["Light crossbow", "d8 piercing", "25 gp", 5, "Range 80/320, loading, two-handed"],
          ["Dart", "d4 piercing", "5 cp", "¼", "Finesse, thrown 20/60"],
          ["Shortbow", "d6 piercing", "25 gp", 2, "Range 80/320, two-handed"],
          ["Sling", "d4 bludgeoning", "1 sp", "–", "Range 30/120"],
        ],
        "Simple",
      ),
      namedRows(
        WEAPON_COLUMNS,
        [
          ["Battleaxe", "d8 slashing", "10 gp", 4, "Versatile d10"],
          ["Flail", "d8 bludgeoning", "10 gp", 2, "–"],
          ["Glaive", "d10 slashing", "20 gp", 6, "Heavy, reach, two-handed"],
          ["Greataxe", "d12 slashing", "30 gp", 7, "Heavy, two-handed"],
          ["Greatsword", "2d6 slashing", "50 gp", 6, "Heavy, two-handed"],
          ["Halberd", "d10 slashing", "20 gp", 6, "Heavy, reach, two-handed"],
          ["Lance", "d12 piercing", "10 gp", 6, "Reach, special"],
          ["Longsword", "d8 slashing", "15 gp", 3, "Versatile d10"],
          ["Maul", "2d6 bludgeoning", "10 gp", 10, "Heavy, two-handed"],
          ["Morningstar", "d8 piercing", "15 gp", 4, "–"],
          ["Pike", "d10 piercing", "5 gp", 18, "Heavy, reach, two-handed"],
          ["Rapier", "d8 piercing", "25 gp", 2, "Finesse"],
          ["Scimitar", "d6 slashing", "25 gp", 3, "Finesse, light"],
          ["Shortsword", "d6 piercing", "10 gp", 2, "Finesse, light"],
          ["Trident", "d6 piercing", "5 gp", 4, "Thrown 20/60, versatile d8"],
          ["War pick", "d8 piercing", "5 gp", 2, "–"],
          ["Warhammer", "d8 bludgeoning", "15 gp", 2, "Versatile d10"],
          ["Whip", "d4 slashing", "2 gp", 3, "Finesse, reach"],
          ["Blowgun", "1 piercing", "10 gp", 1, "Range 25/100, loading"],
          ["Hand crossbow", "d6 piercing", "75 gp", 3, "Range 30/120, light, loading"],
          ["Heavy crossbow", "d10 piercing", "50 gp", 18, "Range 100/400, heavy, loading, two-handed"],
          ["Longbow", "d8 piercing", "50 gp", 2, "Range 150/600, heavy, two-handed"],
          ["Net", "–", "1 gp", 3, "Thrown 5/15, special"],
        ],
        "Martial",
      ),
    ],
    provenance: readIn(srd("04 equipment"), "OldManUmby/DND.SRD.Wiki: Equipment/Weapons.md"),
  },
  "armour-list": {
    answer: "Light armour adds Dexterity to AC, medium up to +2 of it, and heavy none.",
    notes: ["Noisy: disadvantage on Stealth. Below the Strength given, speed drops 10 feet."],
    tables: [
      namedRows(
        ["Armour", "AC", "Price", "Pounds", "Notes"],
        [
          ["Padded", "11 + Dex", "5 gp", 8, "Light, noisy"],
          ["Leather", "11 + Dex", "10 gp", 10, "Light"],
          ["Studded leather", "12 + Dex", "45 gp", 13, "Light"],
          ["Hide", "12 + Dex, up to 2", "10 gp", 12, "Medium"],
          ["Chain shirt", "13 + Dex, up to 2", "50 gp", 20, "Medium"],
          ["Scale mail", "14 + Dex, up to 2", "50 gp", 45, "Medium, noisy"],
          ["Breastplate", "14 + Dex, up to 2", "400 gp", 20, "Medium"],
          ["Half plate", "15 + Dex, up to 2", "750 gp", 40, "Medium, noisy"],
          ["Ring mail", 14, "30 gp", 40, "Heavy, noisy"],
          ["Chain mail", 16, "75 gp", 55, "Heavy, noisy, Strength 13"],
          ["Splint", 17, "200 gp", 60, "Heavy, noisy, Strength 15"],
          ["Plate", 18, "1,500 gp", 65, "Heavy, noisy, Strength 15"],
          ["Shield", "+2", "10 gp", 6, "–"],
        ],
      ),
    ],
    provenance: readIn(srd("04 equipment")),
  },
};
