import type { JSX } from "preact";
import { navigate } from "../../../ui/route.ts";
import { newNoteAddress } from "../store/notes.ts";

export function NewNoteButton({ primary = false }: { primary?: boolean }): JSX.Element {
  return (
    <button type="button" class={primary ? "primary" : undefined} onClick={() => navigate(newNoteAddress())}>
      New note
    </button>
  );
}
