import type { Signal } from "@preact/signals";
import { flush } from "../storage/queue.ts";
import { toast } from "../ui/Toast.tsx";

const screenLoaders = import.meta.glob(["./screens/*.tsx", "!./screens/dice.tsx"]);

/** Goes on only if that loses no work. Drafts outlast a reload by themselves. */
async function whenSaved(next: () => void): Promise<void> {
  if (await flush()) next();
  else toast("Your latest work is not saved yet. Export it before you reload.");
}

function reloadWhenSaved(): Promise<void> {
  return whenSaved(() => location.reload());
}

/** Registers the worker and keeps the two signals true to it. Gives the function that accepts an update. */
export async function followServiceWorker(
  updateWaiting: Signal<boolean>,
  offlineReady: Signal<boolean>,
): Promise<() => Promise<void>> {
  const { serviceWorker } = navigator;
  let accepted = false;
  let replaced = false;

  offlineReady.value = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (accepted) void reloadWhenSaved();
    else if (offlineReady.value) updateWaiting.value = replaced = true;
    else toast("Ready for offline use");
    offlineReady.value = true;
  });
  // Another tab accepted an update, so this version's code is gone. The address already names the screen wanted.
  addEventListener("vite:preloadError", () => {
    if (replaced) void reloadWhenSaved();
  });

  const registration = await serviceWorker.register("./sw.js");
  const offerUpdate = (): void => {
    if (!registration.waiting || !registration.active) return;
    updateWaiting.value = true;
    // Any tab may accept it, which removes this version's files. So this tab takes its screens now.
    for (const load of Object.values(screenLoaders)) load().catch(() => {});
  };
  const followDownload = (): void => registration.installing?.addEventListener("statechange", offerUpdate);
  offerUpdate();
  followDownload();
  registration.addEventListener("updatefound", followDownload);
  // An installed app can stay open for weeks. Being offline is no fault.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });

  return () =>
    whenSaved(() => {
      accepted = true;
      // A page that no worker controls, as after a forced reload, would never hear of the change.
      registration.waiting?.postMessage({ type: "SKIP_WAITING" });
      if (!registration.waiting || !serviceWorker.controller) location.reload();
    });
}
