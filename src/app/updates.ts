import { signal } from "@preact/signals";
import { flush } from "../storage/queue.ts";
import { toast } from "../ui/Toast.tsx";

export const updateWaiting = signal(false);

/** True once every screen is stored for use without a network. */
export const offlineReady = signal(false);

let accepted = false;

/** Reloads unless that would lose work. Drafts outlast a reload by themselves. */
async function reloadWhenSaved(): Promise<void> {
  if (await flush()) location.reload();
  else toast("Save or export your latest work first.");
}

/** Only this tab reloads. Other tabs run on until their own user accepts. */
export async function acceptUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  accepted = true;
  if (waiting && (await flush())) waiting.postMessage({ type: "SKIP_WAITING" });
  else await reloadWhenSaved();
}

export async function watchForUpdates(): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  // Another tab accepted an update, so this version's code is gone. The address already names the screen wanted.
  addEventListener("vite:preloadError", () => {
    if (updateWaiting.value) void reloadWhenSaved();
  });
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("./sw.js");
  offlineReady.value = navigator.serviceWorker.controller !== null;
  workbox.addEventListener("waiting", () => {
    updateWaiting.value = true;
  });
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (accepted) void reloadWhenSaved();
    else if (offlineReady.value) updateWaiting.value = true;
    else toast("Ready for offline use");
    offlineReady.value = true;
  });
  const registration = await workbox.register();
  // An installed app can stay open for weeks. Being offline is no fault.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}
