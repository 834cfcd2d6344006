import { signal } from "@preact/signals";
import type { Preview, PreviewDie } from "#features/dice/files/model/preview.ts";
import { MAX_FILE_BYTES, TOO_MANY_BYTES } from "#formats/roll-file/limits.ts";
import type { Corrections } from "#formats/roll-file/rollFile.ts";
import type { ReaderAnswer, ReaderRequest } from "./reader.worker.ts";

/** A file on its way into the bag. Nothing of it is stored yet. */
export interface FileReading {
  file: File;
  corrections: Corrections;
  /** By the die's place in the file. */
  choices: Record<number, { name?: string; isLeftOut?: boolean } | undefined>;
  /** From 0 to 1 while the worker is busy. */
  progress?: number;
  preview?: Preview;
  error?: string;
}

const FAILED = "The file could not be read. Try again, or save it as CSV.";

/** Outlives the screen, so that a look at another one loses nothing. */
export const reading = signal<FileReading | undefined>(undefined);

let worker: Worker | undefined;
let serial = 0;

export function update(patch: Partial<FileReading>): void {
  reading.value &&= { ...reading.value, ...patch };
}

export function stopReading(): void {
  worker?.terminate();
  worker = undefined;
  reading.value = undefined;
}

export function startReading(file: File): void {
  stopReading();
  reading.value = { file, corrections: {}, choices: {} };
  if (file.size > MAX_FILE_BYTES) {
    update({ error: TOO_MANY_BYTES });
    return;
  }
  worker = new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" });
  worker.onerror = () => update({ progress: undefined, error: FAILED });
  worker.onmessage = ({ data }: MessageEvent<ReaderAnswer>) => {
    if (data.serial !== serial) return;
    if (data.kind === "progress") update({ progress: data.share });
    else if (data.kind === "read") update({ progress: undefined, preview: data.preview });
    else update({ progress: undefined, error: data.message ?? FAILED });
  };
  correct({});
}

/** Reads the file again, with more of the user's word on it. */
export function correct(patch: Corrections): void {
  if (!reading.value) return;
  const corrections = { ...reading.value.corrections, ...patch };
  update({ corrections, progress: 0, error: undefined });
  worker?.postMessage({ serial: ++serial, file: reading.value.file, corrections } satisfies ReaderRequest);
}

/** The dice that would be stored now, under the names that the user gave them. */
export function chosenDice({ preview, choices, error }: FileReading): PreviewDie[] {
  if (error || !preview) return [];
  return preview.dice.flatMap((entry, place) => {
    const name = choices[place]?.name?.trim() || entry.die.name;
    return entry.problem || choices[place]?.isLeftOut ? [] : [{ ...entry, die: { ...entry.die, name } }];
  });
}
