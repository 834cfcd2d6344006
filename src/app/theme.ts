import { effect } from "@preact/signals";
import { deviceValue } from "#data/index.ts";

export type Theme = "system" | "light" | "dark";

export const theme = deviceValue<Theme>("theme", "system", (value) => value === "light" || value === "dark");

export function followTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
}
