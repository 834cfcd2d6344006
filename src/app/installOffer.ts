import { signal } from "@preact/signals";

/** The browser's offer to install the app. */
export const installOffer = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);

/** The offer comes once, soon after the start, before the screen that uses it has loaded. */
export function catchInstallOffer(): void {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault(); // The browser's own banner would cover the pad.
    installOffer.value = offer as typeof installOffer.value;
  });
}
