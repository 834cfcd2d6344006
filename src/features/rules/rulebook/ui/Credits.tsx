import type { JSX } from "preact";
import { CREDITS } from "#features/rules/rulebook/model/credits.ts";
import { Screen } from "#ui/Screen.tsx";

/** `back` is the screen that it was opened from. */
export function Credits({ back }: { back: string }): JSX.Element {
  return (
    <Screen title="Credits" back={back}>
      <p>
        The figures come from public transcriptions and programs, not from the printed books. The wording is
        our own. No publisher or author named here has endorsed Tallybones.
      </p>
      <div class="columns">
        {CREDITS.map(({ subject, terms, sources }) => (
          <section key={subject} class="card">
            <h2>{subject}</h2>
            <p>{terms}</p>
            <p class="muted">Sources: {sources}.</p>
          </section>
        ))}
      </div>
    </Screen>
  );
}
