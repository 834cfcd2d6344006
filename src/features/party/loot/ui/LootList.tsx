import type { JSX } from "preact";
import { LongList } from "#ui/LongList.tsx";

export interface LootLine {
  id: string;
  created: string;
  title: string;
  detail: string;
  amount: string;
  open: () => void;
}

/** Newest first, and nothing at all where there are no lines. */
export function LootList({
  heading,
  lines,
}: {
  heading: string;
  lines: readonly LootLine[];
}): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section class="stack" aria-label={heading}>
      <h2>{heading}</h2>
      <LongList items={[...lines].sort((a, b) => (a.created < b.created ? 1 : -1))}>
        {({ id, title, detail, amount, open }) => (
          <li key={id}>
            <button type="button" class="item" onClick={open}>
              <span>
                {title} <small>{detail}</small>
              </span>
              <span>{amount}</span>
            </button>
          </li>
        )}
      </LongList>
    </section>
  );
}
