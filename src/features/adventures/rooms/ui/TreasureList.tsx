import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatGp } from "#core/coins/coins.ts";
import { readNumber } from "#core/text/readNumber.ts";
import { LIMITS } from "#features/adventures/library/model/adventure.ts";
import type { CountedFind, MarkedKey, MarkedRoom } from "#features/adventures/rooms/model/markedKey.ts";
import { correctFind, removeCorrection } from "#features/adventures/rooms/store/marks.ts";
import { lineAddress } from "#features/adventures/ui/addresses.ts";
import { writeFigure } from "#features/party/index.ts";
import { TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { LongList } from "#ui/LongList.tsx";
import { Sheet } from "#ui/Sheet.tsx";

type Placed = CountedFind & { room: MarkedRoom };

function CorrectionSheet({
  markedKey,
  found,
  onClose,
}: {
  markedKey: MarkedKey;
  found: Placed;
  onClose: () => void;
}): JSX.Element {
  const { room, id, line, correction } = found;
  const [typed, setTyped] = useState(correction ? writeFigure(correction.gp) : "");
  const [error, setError] = useState("");
  function save(): void {
    const gp = readNumber(typed, LIMITS.treasure);
    if (gp.ok) correctFind(markedKey, room, id, gp.value);
    else if (typed.trim()) return void setError(gp.message);
    else if (correction) removeCorrection(correction);
    onClose();
  }
  return (
    <Sheet title={found.find.text} onClose={onClose}>
      <p>
        <a href={lineAddress(markedKey, line)}>Line {line}</a>:{" "}
        {markedKey.contents.lines[line - 1]?.text.slice(0, 600)}
      </p>
      <Form onSubmit={save}>
        <TextField
          label="Count it as, in gp"
          hint="0 leaves it out. Empty follows the text."
          inputMode="decimal"
          autofocus
          value={typed}
          error={error}
          onInput={setTyped}
        />
        <button type="submit" class="primary">
          Save
        </button>
      </Form>
    </Sheet>
  );
}

/** Each piece of treasure with its line and what it counts for. A tap corrects it. */
export function TreasureList({
  markedKey,
  rooms,
}: {
  markedKey: MarkedKey;
  rooms: readonly MarkedRoom[];
}): JSX.Element {
  const [correcting, setCorrecting] = useState<Placed>();
  return (
    <>
      <LongList items={rooms.flatMap((room) => room.finds.map((found) => ({ ...found, room })))}>
        {(found) => (
          <li key={found.room.name + found.id}>
            <button type="button" class="item" onClick={() => setCorrecting(found)}>
              <span>
                {found.find.text}
                <small>
                  Room {found.room.name}, line {found.line}.{" "}
                  {found.correction
                    ? "Corrected by you."
                    : found.remarks.join(" ").replaceAll(`“${found.find.text}”: `, "")}
                </small>
              </span>
              <span class="adventure-aside">
                {found.gp > 0
                  ? formatGp(found.gp)
                  : found.find.kind === "unvalued"
                    ? "unvalued"
                    : "not counted"}
              </span>
            </button>
          </li>
        )}
      </LongList>
      {correcting && (
        <CorrectionSheet markedKey={markedKey} found={correcting} onClose={() => setCorrecting(undefined)} />
      )}
    </>
  );
}
