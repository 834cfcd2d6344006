import { type ComponentChildren, h, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Passage } from "#features/notes/model/secrets.ts";
import { readMarkdown } from "#formats/markdown/blocks.ts";
import { pagesOf } from "#formats/markdown/pages.ts";
import type { Branch } from "#formats/markdown/tree.ts";

function draw(branch: Branch): ComponentChildren {
  return typeof branch === "string"
    ? branch
    : h(branch.tag, branch.attributes ?? null, branch.children.map(draw));
}

function Page({ passages }: { passages: readonly Passage[] }): JSX.Element {
  return (
    <>
      {passages.map(({ text, secret }, index) => (
        <div key={index} class={secret ? "note-passage callout" : "note-passage"}>
          {secret && <span class="badge">Referee only</span>}
          {readMarkdown(text).map(draw)}
        </div>
      ))}
    </>
  );
}

export function Markdown({ text }: { text: string }): JSX.Element {
  // Preact does not draw again an element that it is given again.
  const pages = useMemo(
    () => pagesOf(text).map((passages, index) => <Page key={index} passages={passages} />),
    [text],
  );
  const [shown, setShown] = useState(1);
  return (
    <article class="card stack">
      {pages.slice(0, shown)}
      {pages.length === 0 && <p class="empty">Nothing is written here yet.</p>}
      {pages.length > shown && (
        <button type="button" onClick={() => setShown(shown + 1)}>
          Show more
        </button>
      )}
    </article>
  );
}
