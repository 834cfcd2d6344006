import { fold } from "#core/text/fold.ts";
import type { Room } from "./roomKey.ts";

/** Finds the room that a number or title means, looking on the given level first. */
export type Locate = (label: string, level?: string) => Room | undefined;

export interface Reference {
  start: number;
  end: number;
  label: string;
  /** Absent where the key has no such room. */
  room?: Room;
}

export function locatorOf(rooms: readonly Room[]): Locate {
  const known = new Map<string, Room>();
  const keyFor = (label: string): string =>
    fold(label)
      .replace(/^the |^0+|\s/g, "")
      .replace("–", "-");
  const learn = (label: string, room: Room): void => {
    for (const key of [keyFor(label), `${room.level.id}/${keyFor(label)}`])
      if (label && !known.has(key)) known.set(key, room);
  };
  for (const room of rooms) for (const label of [room.label, room.name]) learn(label, room);
  for (const room of rooms) {
    const { low, high, prefix } = room.heading;
    // "5–7. Cells" answers to 6, and "1-3" to 3 on its own level.
    for (let number = low; number <= Math.min(high, low + 30); number++)
      for (const label of [prefix + number, String(number)]) learn(label, room);
    learn(room.title, room);
  }
  return (label, level) => known.get(`${level}/${keyFor(label)}`) ?? known.get(keyFor(label));
}

const MENTION =
  /(?:\b(?:level |l(?=\d+,? (?:room|area)))(?<before>\d+)[,:]? )?(?<word>\b(?:area|room|location|chamber|cave|hex)s? {1,3}#?|\bsee {1,3}|[#§]|(?<![\w.+×/–-]))(?<label>(?:[a-z]{1,2}-?)?\d{1,4}(?:[-.:]\d{1,4})?[a-z]?)\b(?:,? (?:on |of |\()?level (?<after>\d+))?/gi;
const MEASURE =
  /^ ?(?:['’′"%×]|-?(?:ft|feet|foot|yards?|miles?|metres?|meters?|m|x|in.\d|turns?|rounds?|doors?|steps|[cseg]p)\b)/i;
const COUNTED = /\b(?:level|floor|page|p\.|dc|in|str|strength) ?$/i;

/** The rooms that a text mentions. In a list of exits, a `bare` number is a room too. */
export function referencesIn(
  text: string,
  level: string | undefined,
  locate: Locate,
  bare = false,
): Reference[] {
  const references: Reference[] = [];
  for (const match of text.matchAll(MENTION)) {
    const { before, word, label = "", after } = match.groups ?? {};
    const start = match.index;
    const end = start + match[0].length;
    const room = locate(label, before ?? after ?? level);
    const last = references.at(-1);
    const goesOn =
      last &&
      start - last.end < 7 &&
      /^(?:,|,? and|,? or| &) $/.test(text.slice(last.end, start)) &&
      !/^ \p{Ll}{4}/u.test(text.slice(end, end + 5));
    const isOwnNumber = /^[A-Z]/.test(label) && room;
    const isNoRoom =
      MEASURE.test(text.slice(end, end + 9)) ||
      (!room && /^\d*d\d|(?:st|nd|rd|th)$/i.test(label)) ||
      (!word && COUNTED.test(text.slice(Math.max(0, start - 9), start)));
    const elsewhere = (before ?? after) && room?.level.id !== (before ?? after);
    if ((word || bare || goesOn || isOwnNumber) && !isNoRoom)
      references.push({
        start,
        end,
        label: elsewhere ? match[0] : label,
        room: elsewhere ? undefined : room,
      });
  }
  return references;
}
