import { signal } from "@preact/signals";
import type { SheetName } from "./sheets/PadSheet.tsx";

export const openSheet = signal<SheetName | null>(null);

export function showSheet(name: SheetName | null): void {
  openSheet.value = name;
}

/** Keys pressed on the pad before the code that reads them has loaded. */
export const earlyKeys: KeyboardEvent[] = [];

export function keepEarlyKey(event: KeyboardEvent): void {
  if (document.querySelector(".pad")) earlyKeys.push(event);
}

addEventListener("keydown", keepEarlyKey);
