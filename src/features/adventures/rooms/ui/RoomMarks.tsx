import type { JSX } from "preact";
import { formatGp } from "#core/coins/coins.ts";
import type { MarkedKey, MarkedRoom } from "#features/adventures/rooms/model/markedKey.ts";
import { markRoom } from "#features/adventures/rooms/store/marks.ts";
import { givenHauls, lootRoom, putLootBack, reportExplored } from "#features/adventures/rooms/store/party.ts";
import { asRolled } from "#features/adventures/rooms/store/rolls.ts";
import { LOOT_ADDRESS } from "#features/party/index.ts";
import { toast } from "#ui/Toast.tsx";

const STATES = [
  ["visited", "Visited"],
  ["cleared", "Cleared"],
  ["looted", "Looted"],
] as const;

const WHEREABOUTS = { carried: "carried", stashed: "stashed", home: "in town", lost: "lost" };

interface RoomMarksProps {
  markedKey: MarkedKey;
  room: MarkedRoom;
  onVisit: () => void;
}

/** Visited, Cleared and Looted. Looting also hands the treasure to the party, to wait for the evening's award. */
export function RoomMarks({ markedKey, room, onVisit }: RoomMarksProps): JSX.Element {
  const { rooms } = markedKey;
  const { mark } = room;
  const haul = givenHauls(markedKey)(room);

  function toggle(state: (typeof STATES)[number][0]): void {
    const on = !mark?.[state];
    // A room that is cleared or looted has been visited.
    const visited = on || (state !== "visited" && mark?.visited);
    const id = markRoom(markedKey, room, { visited, [state]: on });
    if (state === "looted") {
      const [problem] = on ? lootRoom(markedKey, room, id) : [];
      if (problem) toast(problem);
      if (!on && haul && putLootBack(haul)) toast("The treasure is back in the room");
    }
    if (on) onVisit();
    reportExplored(
      markedKey,
      rooms.filter((other) => (other === room ? visited : other.mark?.visited)).length / rooms.length,
    );
  }

  return (
    <>
      <div class="form-buttons">
        {STATES.map(([state, label]) => (
          <button
            key={state}
            type="button"
            aria-pressed={Boolean(mark?.[state])}
            onClick={() => toggle(state)}
          >
            {mark?.[state] && <span aria-hidden="true">✓</span>}
            {label}
          </button>
        ))}
      </div>
      {haul ? (
        <p class="muted">
          {formatGp(haul.gp)}, {WHEREABOUTS[haul.place]}, in <a href={LOOT_ADDRESS}>the party’s loot</a>.
        </p>
      ) : (
        room.gp > 0 && <p class="muted">Treasure here: {formatGp(asRolled(markedKey, room).gp)}.</p>
      )}
    </>
  );
}
