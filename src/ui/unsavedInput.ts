import { signal } from "@preact/signals";

/** How many forms in view hold input that is not stored. */
export const unsavedInputs = signal(0);
