import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openAdventureAddress } from "#features/adventures/library/store/open.ts";
import { JoinSheet } from "#features/adventures/loops/ui/JoinSheet.tsx";
import type { MarkedKey, MarkedRoom } from "#features/adventures/rooms/model/markedKey.ts";
import { markRoom } from "#features/adventures/rooms/store/marks.ts";
import { reportExplored } from "#features/adventures/rooms/store/party.ts";
import { lineAddress, roomAddress } from "#features/adventures/ui/addresses.ts";
import { roomTitle } from "#formats/room-key/roomKey.ts";
import { Check, TextField } from "#ui/Field.tsx";
import { href } from "#ui/route.ts";
import { Screen } from "#ui/Screen.tsx";
import { TextConflicts } from "#ui/TextConflicts.tsx";
import { Blocks } from "./Blocks.tsx";
import { LootCallout } from "./LootCallout.tsx";
import { JumpToRoom, RoomLinks } from "./RoomLinks.tsx";
import { TextOutsideRooms } from "./TextOutsideRooms.tsx";
import { TreasureList } from "./TreasureList.tsx";

const STATES = [
  ["visited", "Visited"],
  ["cleared", "Cleared"],
  ["looted", "Looted"],
] as const;

/** The table view: one room, with the ways on from it. */
export function RoomScreen({ markedKey, room }: { markedKey: MarkedKey; room: MarkedRoom }): JSX.Element {
  const { adventure, rooms, graph } = markedKey;
  const { mark, index, level } = room;
  const [joining, setJoining] = useState(false);
  const address = roomAddress(markedKey, room);
  useEffect(() => {
    openAdventureAddress.value = address;
  }, [address]);

  function toggle(state: (typeof STATES)[number][0]): void {
    const on = !mark?.[state];
    // A room that is cleared or looted has been visited.
    const visited = on || (state !== "visited" && mark?.visited);
    markRoom(markedKey, room, { visited, [state]: on });
    reportExplored(
      markedKey,
      rooms.filter((other) => (other === room ? visited : other.mark?.visited)).length / rooms.length,
    );
  }

  const ways = graph.ways
    .filter(({ from, to, oneWay }) => from === index || (to === index && !oneWay))
    .map((way) => ({ ...way, room: way.from + way.to - index }));
  const step = (by: number, label: string, sign: string): JSX.Element | undefined => {
    const next = rooms[index + by];
    return (
      next && (
        <a class="button" href={roomAddress(markedKey, next)} aria-label={label}>
          {sign}
        </a>
      )
    );
  };
  const actions = STATES.map(([state, label]) => (
    <button key={state} type="button" aria-pressed={Boolean(mark?.[state])} onClick={() => toggle(state)}>
      {mark?.[state] && <span aria-hidden="true">✓</span>}
      {label}
    </button>
  ));
  return (
    <Screen title={roomTitle(room)} back={href("adventures", adventure.id, "rooms")} actions={actions}>
      <div class="adventure-jump">
        <JumpToRoom markedKey={markedKey} from={room} />
        {step(-1, "Previous room", "‹")}
        {step(1, "Next room", "›")}
      </div>

      <div class="columns">
        <Blocks key={room.name} markedKey={markedKey} blocks={room.blocks} level={level.id} />
        <div class="stack">
          <RoomLinks
            markedKey={markedKey}
            items={ways}
            detail={(to, way) =>
              [
                way.secret && "secret",
                way.oneWay && "one-way",
                to.level !== level && `level ${to.level.id}`,
                to.mark?.visited && "visited",
              ]
                .filter(Boolean)
                .join(" · ")
            }
          />
          <LootCallout markedKey={markedKey} room={room} />
          <TextOutsideRooms markedKey={markedKey} />
          <TextConflicts
            conflicts={mark?.conflicts}
            onChoose={(conflicts) => markRoom(markedKey, room, { conflicts })}
          />
          <TextField
            label="Note"
            rows={2}
            value={mark?.note ?? ""}
            onInput={(note) => markRoom(markedKey, room, { note })}
          />
          <div class="fields">
            <Check
              label="Has creatures"
              checked={Boolean(room.creatures)}
              onChange={(creatures) => markRoom(markedKey, room, { creatures })}
            />
            <Check
              label="Entrance"
              checked={mark?.entrance ?? room.entrances.length > 0}
              onChange={(entrance) => markRoom(markedKey, room, { entrance })}
            />
            <button type="button" onClick={() => setJoining(true)}>
              Join to a room
            </button>
            <a class="button" href={lineAddress(markedKey, room.line)}>
              Edit the text
            </a>
          </div>
          <TreasureList markedKey={markedKey} rooms={[room]} />
        </div>
      </div>
      {joining && <JoinSheet markedKey={markedKey} room={room} onClose={() => setJoining(false)} />}
    </Screen>
  );
}
