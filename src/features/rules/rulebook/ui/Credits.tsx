import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CREDITS } from "#features/rules/rulebook/model/credits.ts";
import { Screen } from "#ui/Screen.tsx";

/** A long notice, fetched when it is opened. */
function Licence({ title, file }: { title: string; file: string }): JSX.Element {
  const [text, setText] = useState("");
  const load = async (): Promise<void> => {
    const response = await fetch(`./licences/${file}`).catch(() => undefined);
    setText(
      response?.ok ? await response.text() : "This could not be loaded. Try again when you are online.",
    );
  };
  return (
    <details onToggle={load}>
      <summary>{title}</summary>
      <p class="prewrap muted">{text}</p>
    </details>
  );
}

/** `back` is the screen that it was opened from. */
export function Credits({ back }: { back: string }): JSX.Element {
  return (
    <Screen title="Credits" back={back}>
      <p>
        The figures come from public transcriptions and programs, not from the printed books. The wording is
        our own. No publisher or author named here has endorsed Tallybones.
      </p>
      <div class="columns">
        {CREDITS.map(({ subject, terms, notice, sources }) => (
          <section key={subject} class="card stack">
            <h2>{subject}</h2>
            <p>{terms}</p>
            {notice && <p class="prewrap">{notice}</p>}
            <p class="muted">Sources: {sources}.</p>
          </section>
        ))}
      </div>
      <Licence title="Open Game License" file="open-game-license.txt" />
      <Licence title="Licences of the libraries" file="libraries.txt" />
    </Screen>
  );
}
