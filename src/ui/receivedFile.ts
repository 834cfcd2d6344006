import { signal } from "@preact/signals";

/** A file that was shared with the app, opened with it or dropped on it, and the address of the screen that reads it. */
export const receivedFile = signal<{ file: File; address: string } | null>(null);
