import type { Note } from "#features/notes/model/note.ts";
import { notesAsMarkdown } from "#features/notes/model/recap.ts";
import { download, fileName } from "#ui/sharing.ts";
import { toast } from "#ui/Toast.tsx";

export function exportNotes(notes: readonly Note[], name: string): void {
  download(new File([notesAsMarkdown(notes)], fileName(name, "md"), { type: "text/markdown" }));
  toast("Exported in full, with any passages for the referee only");
}
