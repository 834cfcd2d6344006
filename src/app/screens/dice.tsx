import type { JSX } from "preact";
import { Pad } from "../../features/dice/ui/pad/Pad.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { route } from "../../ui/route.ts";

const ImportScreen = lazy(
  async () => (await import("../../features/dice/ui/files/ImportScreen.tsx")).ImportScreen,
);

export default function DiceDestination(): JSX.Element {
  return route.value.path[1] === "import" ? <ImportScreen /> : <Pad />;
}
