import type { JSX } from "preact";
import { Screen } from "#ui/Screen.tsx";

export function PlayScreen(): JSX.Element {
  return (
    <Screen title="Play">
      <a class="button" href="#/adventures">
        Adventures
      </a>
    </Screen>
  );
}
