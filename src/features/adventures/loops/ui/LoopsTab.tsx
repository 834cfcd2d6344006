import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatGp } from "#core/coins/coins.ts";
import type { PausableWork } from "#core/tasks/pausableWork.ts";
import { formatCount, formatNumber } from "#core/text/format.ts";
import { roomsToDraw } from "#features/adventures/loops/model/drawing.ts";
import { layOut } from "#features/adventures/loops/model/layout.ts";
import { structureOf } from "#features/adventures/loops/model/structure.ts";
import type { MarkedKey } from "#features/adventures/rooms/model/markedKey.ts";
import { RoomLinks } from "#features/adventures/rooms/ui/RoomLinks.tsx";
import { Facts } from "#ui/Facts.tsx";
import { Check } from "#ui/Field.tsx";
import { usePausableWork } from "#ui/usePausableWork.ts";
import { Diagram, type Picture } from "./Diagram.tsx";

const LISTED = 8;

export function LoopsTab({ markedKey }: { markedKey: MarkedKey }): JSX.Element {
  const { graph, rooms } = markedKey;
  const [collapsed, setCollapsed] = useState(false);

  const [structure, isCounting] = usePausableWork(
    function* () {
      yield;
      return structureOf(graph, (room) => rooms[room]?.gp ?? 0);
    },
    [markedKey],
    false,
  );
  const [picture, busy] = usePausableWork(
    function* (): PausableWork<Picture> {
      yield;
      const { rooms: drawn, ways } = roomsToDraw(markedKey, collapsed);
      yield;
      return { ways, points: yield* layOut(drawn, ways) };
    },
    [markedKey, collapsed],
    false,
  );

  if (graph.ways.length === 0)
    return (
      <p class="empty">
        No rooms are joined yet. Open a room and choose “Join to a room”, or give it a line such as “Exits: 2,
        secret door to 5”.
      </p>
    );
  const listed = (title: string, indexes: readonly number[]): JSX.Element => (
    <>
      <h2>
        {title}: {formatNumber(indexes.length)}
      </h2>
      <RoomLinks
        markedKey={markedKey}
        pageSize={LISTED}
        items={indexes.map((room) => ({ room }))}
        detail={({ gp }) => gp > 0 && formatGp(gp)}
      />
    </>
  );
  return (
    <div class="columns">
      <div class="stack">
        {picture && !busy ? (
          <Diagram markedKey={markedKey} picture={picture} />
        ) : (
          <p class="adventure-diagram empty">Drawing…</p>
        )}
        <Check label="Collapse plain corridors" checked={collapsed} onChange={setCollapsed} />
      </div>

      {structure && !isCounting && (
        <div class="stack">
          <Facts
            facts={[
              ["Independent loops", formatNumber(structure.loops)],
              ["Without secret ways", formatNumber(structure.openLoops)],
            ]}
          />
          <h2>Chokepoints: {formatNumber(structure.chokepoints.length)}</h2>
          <RoomLinks
            markedKey={markedKey}
            pageSize={LISTED}
            items={structure.chokepoints}
            detail={(_, { roomsBehind, treasureBehind }) =>
              `${formatCount(roomsBehind, "room")} and ${formatGp(treasureBehind)} behind`
            }
          />
          {listed("Dead ends", structure.deadEnds)}
          {listed("Unreachable rooms", structure.unreachable)}
        </div>
      )}
    </div>
  );
}
