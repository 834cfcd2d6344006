import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Delve } from "#features/adventures/rooms/model/delve.ts";
import { Blocks } from "#features/adventures/rooms/ui/Blocks.tsx";

/** The text that belongs to no room. Wandering monsters are in it, so it is one tap from every room. */
export function Background({ delve }: { delve: Delve }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const { general } = delve.survey;
  if (general.length === 0) return null;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Background and tables</summary>
      {open && <Blocks delve={delve} blocks={general} />}
    </details>
  );
}
