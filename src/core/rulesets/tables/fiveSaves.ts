/** The saving throws that the original game handed down to Basic/Expert and Basic Fantasy. */
export const FIVE_SAVES = [
  { name: "Death ray or poison", short: "Death" },
  { name: "Wands", short: "Wands" },
  { name: "Paralysis or turning to stone", short: "Paralysis" },
  { name: "Breath", short: "Breath" },
  { name: "Spells", short: "Spells" },
] as const;
