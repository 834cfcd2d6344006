import type { JSX } from "preact";
import { Header } from "../../ui/Header.tsx";

export default function DiceScreens(): JSX.Element {
  return <Header title="Dice" />;
}
