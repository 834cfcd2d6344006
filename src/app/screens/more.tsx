import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { checkOfflineReady, offlineReady } from "#app/serviceWorker.ts";
import { type Theme, theme } from "#app/theme.ts";
import { BackupReminder } from "#features/backup/storage/ui/BackupReminder.tsx";
import { hasExample, loadExample, removeExample } from "#features/notes/store/example.ts";
import { Choice } from "#ui/Field.tsx";
import { lazy } from "#ui/lazy.tsx";
import { navigate, route } from "#ui/route.ts";
import { Screen } from "#ui/Screen.tsx";
import { toast } from "#ui/Toast.tsx";
import { version } from "../../../package.json";

const Credits = lazy(async () => (await import("#features/rules/rulebook/ui/Credits.tsx")).Credits);

const PLACES = [
  ["#/guide", "Guide", "A short page for each task"],
  ["#/standings", "Standings", "Pages that your referee has shared"],
  ["#/data", "Backup and storage", "Export, restore, install, the bin"],
  ["#/more/credits", "Credits", "Sources and licences of the rules"],
];

function offlineState(): string {
  if (offlineReady.value) return "Ready for offline use.";
  return isSecureContext
    ? "Not stored for offline use yet. That takes a moment online."
    : "Offline use needs an HTTPS address.";
}

async function exploreExample(): Promise<void> {
  await loadExample();
  navigate("#/party");
  toast("Remove the example under More when you are done.");
}

async function dropExample(): Promise<void> {
  toast("Example removed", await removeExample());
}

export default function More(): JSX.Element {
  useEffect(() => void checkOfflineReady(), []);
  if (route.value.path[1] === "credits") return <Credits back="#/more" />;
  return (
    <Screen title="More">
      <BackupReminder />
      <div class="columns">
        <ul class="list">
          {PLACES.map(([address, name, about]) => (
            <li key={address}>
              <a class="item" href={address}>
                <span>
                  {name} <small>{about}</small>
                </span>
              </a>
            </li>
          ))}
        </ul>
        <div class="stack">
          <Choice<Theme>
            label="Theme"
            value={theme.value}
            options={[
              ["system", "Automatic"],
              ["light", "Light"],
              ["dark", "Dark"],
            ]}
            onChange={(chosen) => {
              theme.value = chosen;
            }}
          />
          <button type="button" onClick={hasExample() ? dropExample : exploreExample}>
            {hasExample() ? "Remove the" : "Explore an"} example campaign
          </button>
          <h2>About</h2>
          <p>{offlineState()} All that you enter stays on this device.</p>
          <p class="muted">
            Tallybones {version}, MIT licence. The classic dice test follows Daniel R. Collins’s “Testing
            Balanced Dice”.
          </p>
        </div>
      </div>
    </Screen>
  );
}
