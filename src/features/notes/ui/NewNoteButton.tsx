import type { JSX } from "preact";
import { newNoteAddress } from "#features/notes/store/notes.ts";
import { navigate } from "#ui/route.ts";

export function NewNoteButton({ primary = false }: { primary?: boolean }): JSX.Element {
  return (
    <button type="button" class={primary ? "primary" : undefined} onClick={() => navigate(newNoteAddress())}>
      New note
    </button>
  );
}
