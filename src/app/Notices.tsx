import { signal } from "@preact/signals";
import type { JSX } from "preact";

/** Set once the background work has loaded. Until then, the header's "Not saved" is the only word of a fault. */
export const notices = signal<JSX.Element | null>(null);

/** Lasting notices. They sit above the screen, where they never move or cover the pad's faces. */
export function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notices.value}
    </div>
  );
}
