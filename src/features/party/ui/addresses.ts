import { address, href, route } from "#ui/route.ts";

/** Where a form goes when it is done: the address that opened it, if it was given and is the app's own. */
export function backAddress(otherwise: string): string {
  const back = route.value.query.get("back");
  return back?.startsWith("#/") ? back : otherwise;
}

/** The address of one of the party's forms, which comes back to the screen in view. */
export function formAddress(path: string[], query: Record<string, string> = {}): string {
  return `${href("party", ...path)}?${new URLSearchParams({ ...query, back: address.value })}`;
}
