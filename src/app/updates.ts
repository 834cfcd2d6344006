import { signal } from "@preact/signals";
import { onNotice } from "../storage/notices.ts";

export const updateWaiting = signal(false);

/** True once every screen is stored for use without a network. */
export const offlineReady = signal(false);

/** The browser's offer to install the app. It comes once, soon after the start, so it is caught here. */
export const installOffer = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);

addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault(); // The browser's own banner would cover the pad.
  installOffer.value = offer as typeof installOffer.value;
});

// When everything is erased, every tab drops its drafts and its memory.
onNotice((notice) => {
  if (notice !== "erased") return;
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith("tallybones.")) sessionStorage.removeItem(key);
  location.reload();
});

let accept: (() => Promise<void>) | undefined;

/** Only this tab reloads. Other tabs run on until their own user accepts. */
export async function acceptUpdate(): Promise<void> {
  await accept?.();
}

export async function watchForUpdates(): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const { followServiceWorker } = await import("./serviceWorker.ts");
  accept = await followServiceWorker(updateWaiting, offlineReady);
}
