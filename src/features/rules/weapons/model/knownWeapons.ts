import type { Blow, WeaponClass } from "./weapon.ts";

/** What is known of a weapon apart from any ruleset. */
export interface KnownWeapon {
  /** Its own name first. A ruleset's weapon is recognised by any of them. */
  names: readonly string[];
  weaponClass: WeaponClass;
  blow: Blow;
  /** The figures of the weapon classes, which fill a ruleset's gaps. */
  damage?: string;
  grip?: "thrown" | "two hands" | "missile";
  counterpart?: string;
  /** A counterpart of the project's own choosing, where the weapon classes name none. */
  like?: string;
  ourReading?: true;
}

function family(
  weaponClass: WeaponClass,
  members: [names: string, blow: Blow, more?: Partial<KnownWeapon>][],
): KnownWeapon[] {
  return members.map(([names, blow, more]) => ({ names: names.split(", "), weaponClass, blow, ...more }));
}

const ourReading = true;

/** Daniel R. Collins's weapon classes, and the other weapons of the rulesets sorted into them. */
export const KNOWN_WEAPONS: readonly KnownWeapon[] = [
  ...family("swords", [
    [
      "Dagger, knife, knives, throwing knife",
      "pierce",
      { damage: "d4", grip: "thrown", like: "rondel dagger" },
    ],
    ["Silver dagger", "pierce", { ourReading }],
    ["Short sword", "slash", { ourReading, like: "gladius" }],
    ["Sword, long sword, broadsword", "slash", { damage: "d8", like: "arming sword" }],
    ["Scimitar, sabre", "slash", { ourReading, like: "shamshir" }],
    [
      "Two-handed sword, 2h sword, 2-handed sword, greatsword, claymore",
      "slash",
      { damage: "d10", grip: "two hands", counterpart: "Zweihänder" },
    ],
  ]),
  ...family("spears", [
    ["Javelin", "pierce", { ourReading }],
    ["Spear", "pierce", { damage: "d6", grip: "thrown", like: "winged spear" }],
    ["Lance", "pierce", { damage: "d8", like: "couched lance" }],
    ["Pole arm, glaive", "pierce", { damage: "d8", like: "partisan" }],
    ["Pike", "pierce", { damage: "d8", grip: "two hands", like: "Swiss pike" }],
  ]),
  ...family("axes", [
    ["Hand axe, hatchet, throwing axe", "slash", { damage: "d6", grip: "thrown", counterpart: "francisca" }],
    ["Battle axe", "slash", { damage: "d8", like: "bearded axe" }],
    ["Great axe, 2h axe, 2-handed axe, two-handed axe", "slash", { ourReading, like: "Dane axe" }],
    [
      "Halberd",
      "crush",
      { damage: "d10", grip: "two hands", counterpart: "poleaxe, bardiche, Lochaber axe" },
    ],
  ]),
  ...family("clubs", [
    ["Club, cudgel", "crush", { ourReading }],
    ["Torch", "crush", { ourReading }],
    ["Staff, quarterstaff, staves", "crush", { ourReading }],
    ["Mace", "crush", { damage: "d6", grip: "thrown", like: "flanged mace" }],
    ["War hammer", "crush", { ourReading, like: "horseman’s hammer" }],
    ["Flail", "crush", { damage: "d8", like: "iron-shod thresher" }],
    ["Morning star", "crush", { damage: "d8", grip: "two hands", like: "Morgenstern" }],
    ["Maul", "crush", { ourReading }],
  ]),
  ...family("none", [
    ["Short bow, arrow", "pierce"],
    ["Long bow, arrow", "pierce", { like: "English war bow" }],
    ["Composite bow, arrow", "pierce", { like: "steppe horn bow" }],
    ["Crossbow, quarrel, bolt, xbow", "none"],
    ["Light crossbow, quarrel, bolt, xbow", "none"],
    ["Heavy crossbow, quarrel, bolt, xbow", "none", { counterpart: "arbalest" }],
    ["Sling, sling stone", "none", { damage: "d4", grip: "missile" }],
    ["Holy water", "none", { ourReading }],
    ["Burning oil, flaming oil, flask of oil", "none", { ourReading }],
  ]),
];
