import { computed, signal } from "@preact/signals";

export const HOME = "#/dice";

function currentAddress(): string {
  return /^#\/./.test(location.hash) ? location.hash : HOME;
}

export const address = signal(currentAddress());

/** `#/rules/weapon/mace?armour=plate` has the path ["rules", "weapon", "mace"] and that query. */
export const route = computed((): { path: string[]; query: URLSearchParams } => {
  const [path = "", query] = address.value.slice(2).split("?");
  return { path: path.split("/").filter(Boolean).map(decodePart), query: new URLSearchParams(query) };
});

function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** An address from its parts, whatever characters they hold. */
export function href(...path: (string | number)[]): string {
  return `#/${path.map(encodeURIComponent).join("/")}`;
}

// Each open sheet holds one history entry, so that Back closes it before it leaves the screen.
const sheets: (() => void)[] = [];
// Going back is asynchronous. Navigation asked for meanwhile waits here.
let afterGoingBack: (() => void)[] | null = null;

function sheetEntries(): number {
  return (history.state as { sheets?: number } | null)?.sheets ?? 0;
}

function matchHistoryToSheets(): void {
  if (afterGoingBack) return;
  for (let held = sheetEntries(); held < sheets.length; held++) history.pushState({ sheets: held + 1 }, "");
  if (sheetEntries() > sheets.length) {
    afterGoingBack = [];
    history.go(sheets.length - sheetEntries());
  }
}

/** Has Back call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  sheets.push(close);
  queueMicrotask(matchHistoryToSheets);
  return () => {
    if (sheets.includes(close)) sheets.splice(sheets.indexOf(close), 1);
    queueMicrotask(matchHistoryToSheets);
  };
}

export function navigate(to: string, { replace = false } = {}): void {
  if (afterGoingBack) {
    afterGoingBack.push(() => navigate(to, { replace }));
    return;
  }
  if (replace || sheetEntries() > 0 || to === address.peek()) history.replaceState(null, "", to);
  else history.pushState(null, "", to);
  for (const close of sheets.splice(0)) close();
  address.value = currentAddress();
}

export function startRouting(): void {
  history.scrollRestoration = "manual";
  history.replaceState(null, "");
  addEventListener("popstate", () => {
    const waiting = afterGoingBack;
    afterGoingBack = null;
    if (!waiting) for (const close of sheets.splice(sheetEntries())) close();
    address.value = currentAddress();
    for (const go of waiting ?? []) go();
    matchHistoryToSheets();
  });
  addEventListener("click", (event) => {
    const to = (event.target as Element).closest?.("a[href^='#/']")?.getAttribute("href");
    if (!to || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  });
}
