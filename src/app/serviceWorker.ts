import type { Signal } from "@preact/signals";
import { Workbox } from "workbox-window";
import { flush } from "../storage/queue.ts";
import { toast } from "../ui/Toast.tsx";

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
  // A tab that is two versions behind finds its code gone. The address already names the screen wanted.
  addEventListener("vite:preloadError", () => {
    if (replaced) void reloadWhenSaved();
  });

  const workbox = new Workbox("./sw.js");
  const offerUpdate = (): void => {
    updateWaiting.value = true;
  };
  workbox.addEventListener("waiting", offerUpdate);
  const registration = await workbox.register();
  // A page that was loading while the worker took over is passed by, and would need the network.
  void serviceWorker.ready.then(
    ({ active }) => serviceWorker.controller ?? active?.postMessage({ type: "CLAIM" }),
  );
  // Workbox stops listening after one download, even one that was interrupted.
  registration?.addEventListener("updatefound", () => {
    registration.installing?.addEventListener("statechange", () => {
      if (registration.waiting && registration.active) offerUpdate();
    });
  });
  // An installed app can stay open for weeks. Being offline is no fault.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) workbox.update().catch(() => {});
  });

  return () =>
    whenSaved(() => {
      accepted = true;
      workbox.messageSkipWaiting();
      // A page that no worker controls, as after a forced reload, would never hear of the change.
      if (!registration?.waiting || !serviceWorker.controller) location.reload();
    });
}
