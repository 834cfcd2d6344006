import type { ComponentType } from "preact";
// Every screen but the pad counts on its scroll position being kept.
import "./background.tsx";

// Kept out of the first load, because the built form lists every file that each screen needs.
export const screenLoaders = import.meta.glob<ComponentType>(["./screens/*.tsx", "!./screens/dice.tsx"], {
  import: "default",
});

export async function loadDiceScreens(): Promise<ComponentType> {
  return (await import("#features/dice/ui/DiceScreens.tsx")).DiceScreens;
}
