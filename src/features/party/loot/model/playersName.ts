import type { LootItem } from "./kinds.ts";

/** What anyone can see that a thing is. */
const PLAIN_THINGS = new Set(
  `amulet armor armour arrow axe bag banner bar belt bolt book boot bottle bow bowl box bracelet bracer brooch
  candle candlestick cape carpet chain chalice chest cloak club coffer comb crossbow crown cup dagger earring figurine
  flail flask fur gauntlet gem girdle glove goblet hammer harp hat helm helmet horn idol ingot jewel jewellery jewelry key
  knife lamp lance lantern longbow longsword mace mail map mask medallion mirror necklace orb painting pendant plate
  potion ring robe rod rope rug sceptre scepter scimitar scroll shield shortbow shortsword silk sling spear staff statue
  statuette stone sword tapestry tiara tome torc urn vase vial wand warhammer
  agate amber amethyst diamond emerald garnet jade onyx opal pearl peridot ruby sapphire topaz turquoise`.split(
    /\s+/,
  ),
);

function isPlainThing(word: string): boolean {
  const lower = word.toLowerCase();
  return [lower, lower.replace(/s$/, ""), lower.replace(/es$/, ""), lower.replace(/ies$/, "y")].some((form) =>
    PLAIN_THINGS.has(form),
  );
}

/**
 * "sword" for "Cursed sword −1", and "ring" for "ring of invisibility". Any other word may give the thing away,
 * so only a known one is used.
 */
export function plainNameOf(name: string): string {
  const [head = ""] = name.split(/\b(?:of|with|that|which|in)\b|[,;:([{]/i);
  return (
    head
      .match(/\p{L}+/gu)
      ?.findLast(isPlainThing)
      ?.toLowerCase() ?? "unidentified item"
  );
}

/** What the players know an item as. */
export function nameForPlayers({ name, identified, playersName }: LootItem): string {
  return identified ? name : playersName || plainNameOf(name);
}
