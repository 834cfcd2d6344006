import type { CoinValues } from "#core/coins/coins.ts";
import { type Block, type Passage, passagesOf } from "#formats/room-key/blocks.ts";
import { lineAt, type RoomKey } from "#formats/room-key/roomKey.ts";
import { type Find, isCounted } from "#formats/treasure/find.ts";
import { parseTreasure, remarksOn } from "#formats/treasure/parseTreasure.ts";

/** Something that the key says about treasure. */
export interface KeyFind {
  find: Find;
  /** What to add to the find's spans to get places in the key. */
  offset: number;
  line: number;
  /** Tells it from the room's other finds, whatever is edited around it. */
  id: string;
  /** What it adds to the adventure's treasure. */
  gp: number;
  remarks: string[];
}

export interface MagicItem {
  text: string;
  line: number;
  count: number;
  consumable: boolean;
}

/** Advice and the rows of a random table speak of things that may not be there. */
function isAside(block: Block): boolean {
  return block.kind === "advice" || (block.kind === "table" && block.isRolled);
}

/** The treasure in one passage of a key. Sums in `blocks` that give advice, or are left to a die, are not counted. */
export function treasureIn(
  key: RoomKey,
  { start, text }: Passage,
  blocks: readonly Block[],
  coins?: CoinValues,
): KeyFind[] {
  const uncounted = blocks.filter(isAside).flatMap(passagesOf);
  const seen = new Map<string, number>();
  let next = 0;
  return parseTreasure(text, { coins, prose: true }).finds.map((find) => {
    const place = start + (find.amount ?? find).start;
    const hasEnded = (passage?: Passage): boolean =>
      passage !== undefined && passage.start + passage.text.length <= place;
    while (hasEnded(uncounted[next])) next++;
    const setAside = isCounted(find) && (uncounted[next]?.start ?? Infinity) <= place;
    const repeat = (seen.get(find.text) ?? 0) + 1;
    seen.set(find.text, repeat);
    return {
      find,
      offset: start,
      line: lineAt(key, place),
      id: `${repeat} ${find.text}`,
      gp: isCounted(find) && !setAside ? find.gp : 0,
      remarks: setAside
        ? [`“${find.text}” is in advice or a random table, and not counted.`]
        : remarksOn(find),
    };
  });
}

const COUNT = String.raw`(?:\b(\d{1,2}|two|three|four|five|six) )?`;
const ARMS =
  "(?:(?:long|short|broad|battle|war|cross|hand)[ -]?)?(?:sword|dagger|axe|mace|spear|hammer|bow|shield|armou?r|mail|arrow|bolt|flail|staff)s?";
const MAGIC_IN_PROSE = new RegExp(
  String.raw`${COUNT}(?:\b(?:(?:potion|scroll|wand|elixir|philtre)s? of \w+|(?:healing|spell|magic|cursed) (?:potion|scroll)s?|(?:ring|rod|staff|cloak|boots|amulet|bag|helm|gauntlets) of (?:the [A-Z]\w+|protection|holding|invisibility|elvenkind|speed|levitation|healing|striking|ogre|\w+ (?:resistance|walking|control))|${ARMS},? \+[1-5]\b(?! ?(?:to|\(\d|\d?d\d|damage)))|(?<!\w)\+[1-5] (?:chain ?|plate ?|leather )?${ARMS}\b(?! \(\d?d\d))`,
  "gi",
);
const MAGIC_IN_LIST = new RegExp(String.raw`${COUNT}[^\s,;.](?:\([^()]{0,80}\)|(?! and )[^,;.])*`, "gi");
const CONSUMABLE = /potion|scroll|elixir|philtre|oil\b|dust|arrow|bolt|wand|charges|dose|one.use/i;

/** The entries of a room's Magic line or, where it has none, phrases such as "potion of healing" and "sword +1". */
export function magicIn(key: RoomKey, blocks: readonly Block[]): MagicItem[] {
  const listed = blocks.filter((block) => block.kind === "magic");
  const searched = listed.length > 0 ? listed : blocks.filter((block) => !isAside(block));
  const items = new Map<string, MagicItem>();
  for (const { text, start } of searched.flatMap(passagesOf)) {
    for (const { 0: words, 1: count = "1", index } of text
      .replaceAll(" and ", ",    ")
      .matchAll(listed.length > 0 ? MAGIC_IN_LIST : MAGIC_IN_PROSE)) {
      if (/^(?:none|no\b|\W*$)/i.test(words)) continue;
      const spelt = ["two", "three", "four", "five", "six"].indexOf(count.toLowerCase()) + 2;
      // Prose may name one item twice.
      items.set(listed.length > 0 ? String(start + index) : words.toLowerCase(), {
        text: words,
        line: lineAt(key, start + index),
        count: Number(count) || spelt,
        consumable: CONSUMABLE.test(words),
      });
    }
  }
  return [...items.values()];
}
