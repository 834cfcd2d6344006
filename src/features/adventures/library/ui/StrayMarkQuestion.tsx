import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fold } from "#core/text/fold.ts";
import type { MarkedKey, MarkedRoom } from "#features/adventures/rooms/model/markedKey.ts";
import type { StrayMark } from "#features/adventures/rooms/model/strayMarks.ts";
import { discardMark, moveMark } from "#features/adventures/rooms/store/strayMarks.ts";
import { roomTitle } from "#formats/room-key/roomKey.ts";
import { TextField } from "#ui/Field.tsx";
import { LongList } from "#ui/LongList.tsx";
import { Sheet } from "#ui/Sheet.tsx";
import { toast } from "#ui/Toast.tsx";

const NOTE_LENGTH = 120;

/** Asks where the marks of a room belong, now that the text no longer has it. */
export function StrayMarkQuestion({
  markedKey,
  stray,
}: {
  markedKey: MarkedKey;
  stray: StrayMark;
}): JSX.Element {
  const { mark, holds, guess } = stray;
  const [sought, setSought] = useState<string>();
  const name = mark.label ? `“${roomTitle({ name: mark.label, title: mark.title })}”` : "A room";
  const guessed = guess && markedKey.rooms[guess.index];

  function moveTo(room: MarkedRoom): void {
    setSought(undefined);
    toast(`The marks are on room ${room.name}`, moveMark(mark, room));
  }

  return (
    <>
      <p>
        {name} {guessed ? `is now “${roomTitle(guessed)}”` : "is no longer in the key"}. Where do its marks
        belong?
      </p>
      <p class="muted">
        Marked: {holds.join(", ")}
        {mark.note && ` (“${mark.note.slice(0, NOTE_LENGTH)}”)`}
      </p>
      <div class="row">
        {guessed && (
          <button type="button" onClick={() => moveTo(guessed)}>
            Keep them there
          </button>
        )}
        <button type="button" disabled={markedKey.rooms.length === 0} onClick={() => setSought("")}>
          Choose a room
        </button>
        <button type="button" onClick={() => toast("Discarded the marks", discardMark(mark, Boolean(guess)))}>
          Discard
        </button>
      </div>
      {sought !== undefined && (
        <Sheet title="Move the marks to" onClose={() => setSought(undefined)}>
          <TextField label="Find a room" value={sought} onInput={setSought} />
          <LongList
            items={markedKey.rooms.filter((room) => fold(roomTitle(room)).includes(fold(sought.trim())))}
          >
            {(room) => (
              <li key={room.name}>
                <button type="button" class="item" onClick={() => moveTo(room)}>
                  <span>{roomTitle(room)}</span>
                </button>
              </li>
            )}
          </LongList>
        </Sheet>
      )}
    </>
  );
}
