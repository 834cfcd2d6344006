import "./ui/base.css";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { keepScrollPositions } from "./app/scroll.ts";
import { followTheme } from "./app/theme.ts";
import { watchForUpdates } from "./app/updates.ts";
import { deviceValuesLoaded } from "./storage/device.ts";
import { startRouting } from "./ui/route.ts";

const CARE_DELAY_MILLISECONDS = 3000;
const root = document.getElementById("app") as HTMLElement;

startRouting();
keepScrollPositions();
followTheme();
render(<App ready={false} />, root);
void deviceValuesLoaded.then(() => {
  render(<App ready />, root);
  // Without a service worker the app still works, online.
  setTimeout(() => watchForUpdates().catch(() => {}));
  setTimeout(
    () =>
      import("./app/care.ts").then(
        ({ startCare }) => startCare(),
        () => {},
      ),
    CARE_DELAY_MILLISECONDS,
  );
});
