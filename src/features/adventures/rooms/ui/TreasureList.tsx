import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type RoomRow, rowsOf } from "#features/adventures/rooms/model/corrections.ts";
import type { MarkedKey, MarkedRoom } from "#features/adventures/rooms/model/markedKey.ts";
import { correctRow, removeCorrection } from "#features/adventures/rooms/store/corrections.ts";
import { lineAddress } from "#features/adventures/ui/addresses.ts";
import { toast } from "#ui/Toast.tsx";
import { TreasureRows } from "#ui/TreasureRows.tsx";

type PlacedRow = RoomRow & { room: MarkedRoom };

interface TreasureListProps {
  markedKey: MarkedKey;
  rooms: readonly MarkedRoom[];
}

/** Some rooms' treasure, for correcting. Rows can be added where there is only one room to add them to. */
export function TreasureList({ markedKey, rooms }: TreasureListProps): JSX.Element {
  const { adventure, contents } = markedKey;
  const onlyRoom = rooms.length === 1 ? rooms[0] : undefined;
  const rows = useMemo(
    () =>
      rooms.flatMap((room) =>
        rowsOf(room).map(
          (listed): PlacedRow => Object.assign(listed, { room, id: `${room.index} ${listed.id}` }),
        ),
      ),
    [onlyRoom ?? rooms],
  );
  return (
    <TreasureRows
      draftKey={`${adventure.id}.${onlyRoom?.name}`}
      rows={rows}
      values={contents.coins}
      onChange={(listed, row) => correctRow(markedKey, listed.room, listed, row)}
      onRemove={(listed) => toast("Row removed", correctRow(markedKey, listed.room, listed, null))}
      onReset={(reset) => {
        for (const { correction } of reset) if (correction) removeCorrection(correction);
      }}
      onAdd={onlyRoom && ((row) => correctRow(markedKey, onlyRoom, undefined, row))}
      placeOf={({ room, found }) =>
        onlyRoom ? "" : `Room ${room.name}${found ? `, line ${found.line}` : ""}`
      }
      sourceOf={({ found }) =>
        found && (
          <p>
            <a href={lineAddress(markedKey, found.line)}>Line {found.line}</a>:{" "}
            {contents.lines[found.line - 1]?.text.slice(0, 600)}
          </p>
        )
      }
    />
  );
}
