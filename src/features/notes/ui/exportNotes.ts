import { download, fileName } from "../../../ui/handOver.ts";
import { toast } from "../../../ui/Toast.tsx";
import type { Note } from "../model/note.ts";
import { notesAsMarkdown } from "../model/recap.ts";

export function exportNotes(notes: readonly Note[], name: string): void {
  download(new File([notesAsMarkdown(notes)], fileName(name, "md"), { type: "text/markdown" }));
  toast("Exported in full, with any passages for the referee only");
}
