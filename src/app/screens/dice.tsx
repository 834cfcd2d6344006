import type { JSX } from "preact";
import { Pad } from "../../features/dice/ui/pad/Pad.tsx";

export default function DiceDestination(): JSX.Element {
  return <Pad />;
}
