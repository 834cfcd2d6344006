import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Row } from "#core/records/kind.ts";
import { formatCount } from "#core/text/format.ts";
import type { Adventure } from "#features/adventures/library/model/adventure.ts";
import { chooseInKey, deleteAdventure, editKey } from "#features/adventures/library/store/adventures.ts";
import { openAdventureAddress } from "#features/adventures/library/store/open.ts";
import type { MarkedKey } from "#features/adventures/rooms/model/markedKey.ts";
import { ADVENTURES } from "#features/adventures/ui/addresses.ts";
import { isTooLarge, TOO_LARGE } from "#formats/room-key/readKey.ts";
import { TextField } from "#ui/Field.tsx";
import { href, navigate } from "#ui/route.ts";
import { download, fileName } from "#ui/sharing.ts";
import { TextConflicts } from "#ui/TextConflicts.tsx";
import { toast } from "#ui/Toast.tsx";
import { useUnsaved } from "#ui/useUnsaved.ts";
import { Questions } from "./Questions.tsx";
import { RenameSheet } from "./RenameSheet.tsx";

/** Selects a line, counted from 1, and scrolls to it. */
function showLine(area: HTMLTextAreaElement | null | undefined, line: number): void {
  if (!area || !line) return;
  const { value } = area;
  const upTo = value.split("\n", line);
  const end = upTo.join("\n").length;
  // Lines wrap, so the way to measure down to one is to end the text there for a moment.
  area.value = value.slice(0, end);
  const depth = area.scrollHeight;
  area.value = value;
  area.focus();
  area.setSelectionRange(end - (upTo.at(-1)?.length ?? 0), end);
  area.scrollTop = depth > area.clientHeight ? depth - area.clientHeight / 2 : 0;
}

interface TextTabProps {
  adventure: Row<Adventure>;
  markedKey?: MarkedKey;
  /** Why the key cannot be read. */
  problem?: string;
  line: number;
}

export function TextTab({ adventure, markedKey, problem, line }: TextTabProps): JSX.Element {
  const { id, name, key, conflicts } = adventure;
  const editor = useRef<HTMLDivElement>(null);
  const [renaming, setRenaming] = useState(false);
  const [refused, setRefused] = useState<string>();
  useUnsaved(refused !== undefined);
  const show = (at: number): void => showLine(editor.current?.querySelector("textarea"), at);
  useLayoutEffect(() => show(line), [line]);

  function edit(typed: string): void {
    setRefused(isTooLarge(typed) ? typed : undefined);
    if (!isTooLarge(typed)) editKey(adventure, typed);
  }
  function remove(): void {
    if (openAdventureAddress.value.startsWith(href("adventures", id))) openAdventureAddress.value = "";
    toast(`Deleted ${name}`, deleteAdventure(id));
    navigate(ADVENTURES, { replace: true });
  }
  const exportText = (): void =>
    void download(
      new File([key], fileName(name, /^\uFEFF?#+ /m.test(key) ? "md" : "txt"), { type: "text/plain" }),
    );

  return (
    <>
      <TextConflicts conflicts={conflicts} onChoose={(choice) => chooseInKey(id, choice)} />
      <div class="columns" ref={editor}>
        <TextField
          label="Room key"
          rows={14}
          value={refused ?? key.replace(/\r\n?/g, "\n")}
          error={refused ? `Not saved. ${TOO_LARGE}` : problem}
          hint={`${markedKey ? `${formatCount(markedKey.rooms.length, "room")}. ` : ""}A line may start with Monsters:, Treasure:, Magic:, Exits:, Advice: or Procedure:`}
          onInput={edit}
        />
        <div class="stack">
          {markedKey && <Questions markedKey={markedKey} onShowLine={show} />}
          <div class="row">
            <button type="button" onClick={() => setRenaming(true)}>
              Rename
            </button>
            <button type="button" onClick={exportText}>
              Export the text
            </button>
            <a class="button" href={href("data", "export", "adventure", id)}>
              Export for another phone
            </a>
            <button type="button" onClick={remove}>
              Delete
            </button>
          </div>
        </div>
      </div>
      {renaming && <RenameSheet adventure={adventure} onClose={() => setRenaming(false)} />}
    </>
  );
}
