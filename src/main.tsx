import "./ui/base.css";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { catchInstallOffer } from "./app/installOffer.ts";
import { followTheme } from "./app/theme.ts";
import { deviceValuesLoaded, eraseKeys, onNotice } from "./data/index.ts";
import { afterPaint } from "./features/dice/pad/store/afterPaint.ts";
import { startRouting } from "./ui/route.ts";

const BACKGROUND_DELAY_MILLISECONDS = 800;
const root = document.getElementById("app") as HTMLElement;

// When everything is erased, every tab drops its drafts and its memory.
onNotice((notice) => {
  if (notice !== "erased") return;
  eraseKeys("sessionStorage");
  location.reload();
});
startRouting();
followTheme();
catchInstallOffer();
render(<App ready={false} />, root);
void deviceValuesLoaded.then(() => render(<App ready />, root));
afterPaint()
  .then(async () => (await import("./ui/secondTap.ts")).guardSecondTaps())
  .catch(() => {});
setTimeout(() => import("./app/background.tsx").catch(() => {}), BACKGROUND_DELAY_MILLISECONDS);
