import type { JSX } from "preact";
import { padReady } from "#features/dice/pad/store/pad.ts";
import { route } from "#ui/route.ts";
import { Missing } from "#ui/Screen.tsx";
import { HandfulScreen } from "./HandfulScreen.tsx";
import { OneDieScreen } from "./OneDieScreen.tsx";
import { ReviewScreen } from "./ReviewScreen.tsx";
import "./camera.css";

export function CameraScreens(): JSX.Element | null {
  const { path, query } = route.value;
  const [, , screen, dieId = ""] = path;
  if (!padReady.value) return null;
  switch (screen) {
    case undefined:
      return <OneDieScreen />;
    case "handful":
      return <HandfulScreen />;
    case "review":
      return <ReviewScreen dieId={dieId} seriesId={query.get("series")} />;
    default:
      return <Missing what="page" back="#/dice" />;
  }
}
