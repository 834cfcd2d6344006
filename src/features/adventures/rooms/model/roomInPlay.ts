import { passagesOf } from "#formats/room-key/blocks.ts";
import { type Level, type RoomKey, roomTitle } from "#formats/room-key/roomKey.ts";
import type { MarkedKey, MarkedRoom } from "./markedKey.ts";

/** What the clock and the fights need to know of a room. */
export interface RoomInPlay {
  place: { adventure: string; room: string; title: string };
  /** The same on every device for one stocking of one room. */
  source: string;
  /** Its words, without the tables that are rolled on. */
  text: string;
  key: RoomKey;
  level: Level;
}

export function roomInPlay({ adventure, contents }: MarkedKey, room: MarkedRoom): RoomInPlay {
  return {
    place: { adventure: adventure.id, room: room.name, title: roomTitle(room) },
    source: `${adventure.id}.${adventure.restocks ?? 0}.${room.name}`,
    text: room.blocks
      .flatMap((block) =>
        block.kind === "table" && block.isRolled ? [] : passagesOf(block).map(({ text }) => text),
      )
      .join("\n"),
    key: contents,
    level: room.level,
  };
}
