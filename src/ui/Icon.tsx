import type { JSX } from "preact";

/** A line icon on a 24-unit square. It is decoration: the control around it carries the name. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
