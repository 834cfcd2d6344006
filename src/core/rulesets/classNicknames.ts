/** Other words for a class, in lower case. */
export const CLASS_NICKNAMES: Readonly<Record<string, readonly string[]>> = {
  Fighter: ["warrior", "ftr"],
  "Magic-User": ["mage", "wizard"],
  Cleric: ["priest"],
  Thief: ["rogue"],
  Halfling: ["hobbit"],
};
