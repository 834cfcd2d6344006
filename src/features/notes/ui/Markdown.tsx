import { type ComponentChildren, h, type JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { pagesOf } from "../model/markdown/pages.ts";
import type { Branch } from "../model/markdown/tree.ts";
import type { Passage } from "../model/secrets.ts";
import { lexInWorker } from "./lexInWorker.ts";

function draw(branch: Branch): ComponentChildren {
  return typeof branch === "string"
    ? branch
    : h(branch.tag, branch.attributes ?? null, branch.children.map(draw));
}

/** Shows its text as typed until the worker answers, and for good if the worker gives up. */
function Page({ passages }: { passages: readonly Passage[] }): JSX.Element {
  const [lexed, setLexed] = useState<{ passages: readonly Passage[]; trees: Branch[][] | null }>();
  useEffect(() => {
    let wanted = true;
    const texts = passages.map(({ text }) => text);
    void lexInWorker(texts, () => wanted).then((trees) => wanted && setLexed({ passages, trees }));
    return () => {
      wanted = false;
    };
  }, [passages]);
  const trees = lexed?.passages === passages ? lexed.trees : undefined;
  return (
    <>
      {trees === null && <p class="muted">This part could not be formatted, so it is shown as typed.</p>}
      {passages.map(({ text, secret }, index) => (
        <div key={index} class={secret ? "note-passage callout" : "note-passage"}>
          {secret && <span class="badge">Referee only</span>}
          {trees?.[index]?.map(draw) ?? <p class="prewrap">{text}</p>}
        </div>
      ))}
    </>
  );
}

export function Markdown({ text }: { text: string }): JSX.Element {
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
