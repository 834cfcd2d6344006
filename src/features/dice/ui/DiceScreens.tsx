import type { JSX } from "preact";
import { route } from "../../../ui/route.ts";
import { Missing } from "../../../ui/Screen.tsx";
import { padDie } from "../store/pad.ts";
import { dice } from "../store/records.ts";
import { BagScreen } from "./bag/BagScreen.tsx";
import { CompareScreen } from "./bag/CompareScreen.tsx";
import { DieScreen } from "./die/DieScreen.tsx";
import { ImportScreen } from "./files/ImportScreen.tsx";
import { PlanScreen } from "./plan/PlanScreen.tsx";
import "./diceScreens.css";

/** The screens behind the pad. */
export function DiceScreens(): JSX.Element | null {
  const { path, query } = route.value;
  const [, screen, id = ""] = path;
  switch (screen) {
    case "die":
      return <DieScreen key={id} id={id} seriesId={query.get("series")} />;
    case "bag":
      return <BagScreen />;
    case "compare":
      return <CompareScreen />;
    case "import":
      return <ImportScreen />;
    case "plan":
      return dice.loaded() ? <PlanScreen die={dice.get(query.get("die") ?? "") ?? padDie()} /> : null;
    default:
      return <Missing what="page" back="#/dice" />;
  }
}
