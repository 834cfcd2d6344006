export interface Credit {
  subject: string;
  terms: string;
  /** GitHub repositories and web sites. */
  sources: string;
}

/** docs/credits.md says the same, and a test keeps the two alike. */
export const CREDITS: readonly Credit[] = [
  {
    subject: "Weapon classes",
    terms:
      "The four classes, the types of blow and their damage dice are house rules by Daniel R. Collins. The ruling on silver and iron is by another author, whose name we do not have.",
    sources: "Delta’s D&D Hotspot (deltasdnd.blogspot.com)",
  },
  {
    subject: "Original game",
    terms: "The 1974 rules and the Greyhawk supplement. We know of no open version.",
    sources:
      "danielrcollins1/Arena, donal/odnd-junior-3lbb, potatofish/rpg_ideas, espiercy/retro-dnd, arkmsworld.neocities.org, ememyo.space, enworld.org, forum.autarch.co, rpg.stackexchange.com, and the blogs deltasdnd, saveversusallwands, 9and30kingdoms, muleabides, methodsetmadness, originaldungeons-and-dragons and fightingfantasist",
  },
  {
    subject: "Basic/Expert",
    terms:
      "As restated in the Old-School Essentials SRD by Necrotic Gnome, under the Open Game License 1.0a.",
    sources:
      "mmacy/osrlib-python, nerun/ose-srd, vttred/ose-content, gglessner/BXish, arkmsworld.neocities.org",
  },
  {
    subject: "First edition",
    terms:
      "The game’s own figures come from a translation and from programs. Those marked OSRIC are from that restatement, whose earlier versions are under the Open Game License, and whose version 3.0 is under the OSRIC Third-Party License 1.1.",
    sources:
      "an-jack511/adnd1e-cn, tunesmith/adnd-combat-tools, simeonpilgrim/coab, thevinter/leveldrain, Diogenes187/OSRIC-DarkDungeons-Cepheus-Combo, oldguygaming.com, rpg.stackexchange.com, and the blogs oldschoolpsionics and clashofspearonshield",
  },
  {
    subject: "Basic Fantasy",
    terms:
      "Basic Fantasy RPG, 4th edition, by Chris Gonnerman and contributors, under CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0). Its tables are rearranged here.",
    sources:
      "jmhimara/bfrpg, ginstrom/basic-fantasy-rpg-rules-data, gvorbeck/codex-quest, orffen/basicfantasyrpg, DC23/basicfantasyrpg-corerules-en",
  },
  {
    subject: "Fifth edition SRD",
    terms:
      "System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0 (creativecommons.org/licenses/by/4.0).",
    sources: "foundryvtt/dnd5e, BTMorton/dnd-5e-srd, OldManUmby/DND.SRD.Wiki, 5e-bits/5e-database",
  },
  {
    subject: "Shadowdark",
    terms:
      "Shadowdark RPG is by The Arcane Library. Compatible products use the Shadowdark RPG Third-Party License, whose terms we have not checked.",
    sources: "Muttley/foundryvtt-shadowdark, maxpaulus43/owlbear-shadowdark-character-sheet",
  },
];
