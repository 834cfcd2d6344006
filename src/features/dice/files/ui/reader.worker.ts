import { type Preview, previewOf } from "#features/dice/files/model/preview.ts";
import { openRollFile } from "#formats/roll-file/openRollFile.ts";
import { readRollFile } from "#formats/roll-file/readRollFile.ts";
import type { Corrections } from "#formats/roll-file/rollFile.ts";
import type { Sheet } from "#formats/roll-file/sheet.ts";
import { Unreadable } from "#formats/roll-file/Unreadable.ts";

export interface ReaderRequest {
  /** Answers carry it back, so that one overtaken by a later correction can be dropped. */
  serial: number;
  file: File;
  corrections: Corrections;
}

export type ReaderAnswer = { serial: number } & (
  | { kind: "progress"; share: number }
  | { kind: "read"; preview: Preview }
  | { kind: "refused"; message?: string }
);

/** Splitting the text takes about this share of the time. */
const SPLITTING = 0.6;

/** A worker reads one file. Its cells are kept, so that a correction need not split it again. */
let opening: Promise<Sheet[]> | undefined;

function answer(message: ReaderAnswer): void {
  postMessage(message);
}

addEventListener("message", async ({ data: { serial, file, corrections } }: MessageEvent<ReaderRequest>) => {
  const onProgress = (share: number): void => answer({ serial, kind: "progress", share: share * SPLITTING });
  try {
    opening ??= file.arrayBuffer().then((buffer) => openRollFile(new Uint8Array(buffer), onProgress));
    const sheets = await opening;
    onProgress(1);
    answer({ serial, kind: "read", preview: previewOf(readRollFile(sheets, file.name, corrections)) });
  } catch (error) {
    answer({ serial, kind: "refused", message: error instanceof Unreadable ? error.message : undefined });
  }
});
