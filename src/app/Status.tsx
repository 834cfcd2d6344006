import type { JSX } from "preact";
import { databaseFault, saveState } from "#data/index.ts";
import { openAdventureAddress } from "#features/adventures/library/store/open.ts";
import { Icon } from "#ui/Icon.tsx";
import { mapIcon } from "#ui/icons.ts";
import { route } from "#ui/route.ts";
import { unsavedInputs } from "#ui/unsavedInput.ts";

const SAVE_WORDS = { saved: "Saved", saving: "Saving", failed: "Not saved", full: "Not saved" };

function SaveWord(): JSX.Element {
  return (
    <span class="save-state muted" data-testid="save-state">
      {SAVE_WORDS[databaseFault.value || unsavedInputs.value ? "failed" : saveState.value]}
    </span>
  );
}

/** The end of every header: the way back to the open adventure, and whether all is saved. */
export function Status(): JSX.Element {
  const adventure = openAdventureAddress.value;
  return (
    <>
      {adventure && route.value.path[0] !== "adventures" && (
        <a class="button quiet" href={adventure} aria-label="Open adventure">
          <Icon path={mapIcon} />
        </a>
      )}
      <SaveWord />
    </>
  );
}
