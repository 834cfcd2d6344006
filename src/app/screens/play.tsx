import type { JSX } from "preact";
import { addNote } from "#features/notes/store/notes.ts";
import { PlayScreen } from "#features/play/table/ui/PlayScreen.tsx";

export default function Play(): JSX.Element {
  return <PlayScreen startNote={addNote} />;
}
