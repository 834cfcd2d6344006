import { type PausableWork, runToEnd } from "#core/tasks/pausableWork.ts";
import { accept, type Reading, refuse } from "#core/text/reading.ts";
import { readMarkdown } from "#formats/markdown/readMarkdown.ts";
import { blocksOf, LABELLED } from "./blocks.ts";
import { checkNumbers } from "./checkNumbers.ts";
import { findHeadings } from "./headings.ts";
import { isCapitals, type Line, levelOpenedBy, linesOf } from "./lines.ts";
import type { NumberedLine } from "./numberedLine.ts";
import type { Level, Room, RoomKey } from "./roomKey.ts";
import type { Sequence } from "./sequences.ts";
import { isUnderlined } from "./structure.ts";

export const MOST_BYTES = 2 * 1024 * 1024;
const MOST_ROOMS = 2000;
export const TOO_LARGE = "A room key can be at most 2 MB. Split it into several adventures.";

const AFTER_THE_ROOMS =
  /^(?:appendi|conclusion|aftermath|epilogue|new (?:monsters|magic)|credits|open game|(?:treasure|xp) summary|wandering monster|rumou?rs\b)/i;

const GRAND_TOTAL =
  /^(?:grand total|total (?:treasure|loot|gp|gold|for)|(?:treasure|level \d+|dungeon) total)/i;

export function isTooLarge(text: string): boolean {
  if (text.length * 3 <= MOST_BYTES) return false;
  let bytes = text.length;
  for (let at = 0; at < text.length && bytes <= MOST_BYTES; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f) bytes += code > 0x7ff && (code < 0xd800 || code > 0xdfff) ? 2 : 1;
  }
  return bytes > MOST_BYTES;
}

function endsRoom(line: Line, room: Room, above: Line | undefined, isLast: boolean): boolean {
  const depth = room.heading.line.depth;
  const isPart =
    LABELLED.test(line.plain) || (line.depth === depth && !isLast && !AFTER_THE_ROOMS.test(line.plain));
  // Plain text underlines the parts of a room too, so an underline outranks only another Markdown heading.
  const isRanked = line.depth > 0 && (depth > 0 || !isUnderlined(line));
  if (isRanked) return line.depth <= (depth || 2) && !isPart;
  const standsAlone = isCapitals(line.plain) || (above?.plain === "" && !/\.$|: \S{1,20} /.test(line.plain));
  return depth === 0 && line.plain.length < 50 && standsAlone && AFTER_THE_ROOMS.test(line.plain);
}

/** Reads the rooms out of a key's text, in time proportional to its length. */
export function* readKey(text: string): PausableWork<Reading<RoomKey>> {
  if (isTooLarge(text)) return refuse(TOO_LARGE);
  const tree = yield* readMarkdown(text);
  const lines = linesOf(text, tree);
  const levelLines = lines.filter(levelOpenedBy).map((line) => line.index);
  yield;
  const found = yield* findHeadings(lines, levelLines);
  if (found.rooms.length > MOST_ROOMS)
    return refuse(
      `This key has ${found.rooms.length.toLocaleString()} rooms, and the limit is ${MOST_ROOMS.toLocaleString()}. Split it into several adventures.`,
    );
  const headings = new Map(found.rooms.map((heading) => [heading.line, heading]));
  const listed = new Map(
    found.lists.flatMap((sequence) =>
      sequence.items.map((item): [number, [Sequence, NumberedLine]] => [item.line.index, [sequence, item]]),
    ),
  );

  const rooms: Room[] = [];
  const general: Line[] = [];
  let level: Level = { id: "1", name: "" };
  let section = "";
  let roomsGiveTotals = false;
  let room: Room | undefined;
  for (const line of lines) {
    const heading = headings.get(line);
    const id = heading ? undefined : levelOpenedBy(line);
    // A total below the last room sums up the key, unless rooms are in the habit of giving their own.
    const isLast = (found.rooms[rooms.length]?.low ?? 1) === 1;
    const isTotal = room !== undefined && GRAND_TOTAL.test(line.plain);
    const sumsUp: boolean =
      isTotal && (/level|dungeon|adventure/i.test(line.plain) || (!roomsGiveTotals && isLast));
    roomsGiveTotals ||= isTotal && !sumsUp;
    if (heading) {
      const last = rooms.at(-1);
      const { label, title, prefix, low, suffix } = heading;
      const own = /^(\d+)[-.]$/.exec(prefix)?.[1];
      const restarts =
        last?.level === level &&
        last.heading.prefix === prefix &&
        low === 1 &&
        !suffix &&
        (section || (last.heading.high > 1 && found.rooms[rooms.length + 1]?.low === 2));
      const unnamed =
        own && last && last.heading.prefix !== prefix && last.level === level
          ? own
          : restarts && String((Number(level.id) || rooms.length) + 1);
      if (unnamed) level = { id: unnamed, name: section || `Level ${unnamed}` };
      room = {
        index: rooms.length,
        label,
        name: label,
        title,
        level,
        line: line.index + 1,
        heading,
        lines: [],
        blocks: [],
      };
      rooms.push(room);
      section = "";
    } else if (id && id === level.id && room) {
      continue; // A page's running head.
    } else if (id || sumsUp || (room && endsRoom(line, room, lines[line.index - 1], isLast))) {
      if (id) level = { id, name: line.plain };
      room = undefined;
      section = id || sumsUp ? "" : line.plain;
    }
    (room?.lines ?? general).push(line);
  }
  for (const each of rooms) {
    each.blocks = blocksOf(each.lines, each.heading.bodyAt, listed);
    yield;
  }
  return accept({
    text,
    tree,
    lines,
    rooms,
    general: blocksOf(general, 0, listed),
    warnings: checkNumbers(rooms),
  });
}

/** The rooms of a key, read at once. A key past the limits throws, since no rooms would be a wrong answer. */
export function readRooms(key: string): Room[] {
  const read = runToEnd(readKey(key));
  if (!read.ok) throw new RangeError(read.message);
  return read.value.rooms;
}
