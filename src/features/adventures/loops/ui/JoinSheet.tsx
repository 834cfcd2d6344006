import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fold } from "#core/text/fold.ts";
import type { MarkedKey, MarkedRoom } from "#features/adventures/rooms/model/markedKey.ts";
import { joinRooms, removeJoin } from "#features/adventures/rooms/store/marks.ts";
import { roomTitle } from "#formats/room-key/roomKey.ts";
import { Check, TextField } from "#ui/Field.tsx";
import { LongList } from "#ui/LongList.tsx";
import { Sheet } from "#ui/Sheet.tsx";

/** One tap joins a room to this one, and another parts them. The nearest numbers come first. */
export function JoinSheet({
  markedKey,
  room,
  onClose,
}: {
  markedKey: MarkedKey;
  room: MarkedRoom;
  onClose: () => void;
}): JSX.Element {
  const [way, setWay] = useState({ secret: false, oneWay: false });
  const [sought, setSought] = useState("");
  const distance = ({ index }: MarkedRoom): number => Math.abs(index - room.index - 0.1);
  const others = markedKey.rooms
    .filter((other) => other !== room && fold(roomTitle(other)).includes(fold(sought.trim())))
    .sort((a, b) => distance(a) - distance(b));
  return (
    <Sheet title={`Join room ${room.name} to`} onClose={onClose}>
      <div class="fields">
        <Check label="Secret" checked={way.secret} onChange={(secret) => setWay({ ...way, secret })} />
        <Check label="One-way" checked={way.oneWay} onChange={(oneWay) => setWay({ ...way, oneWay })} />
      </div>
      <TextField label="Find a room" value={sought} onInput={setSought} />
      <LongList items={others} pageSize={12}>
        {(other) => {
          const links = ({ from, to }: { from: number; to: number }): boolean =>
            (from === room.index && to === other.index) || (to === room.index && from === other.index);
          const join = markedKey.joins.find(links);
          const inText = !join && markedKey.graph.ways.some(links);
          return (
            <li key={other.name}>
              <button
                type="button"
                class="item"
                disabled={inText}
                aria-pressed={Boolean(join)}
                onClick={() => (join ? removeJoin(join.id) : joinRooms(markedKey, room, other, way))}
              >
                <span>{roomTitle(other)}</span>
                <span class="muted adventure-aside">{join ? "joined" : inText && "in the text"}</span>
              </button>
            </li>
          );
        }}
      </LongList>
    </Sheet>
  );
}
