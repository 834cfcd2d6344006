/** Text, or an element. Tags and attributes come from this code alone, and never from a note. */
export type Branch =
  string | { tag: string; children: Branch[]; attributes?: Record<string, string | number> };

/** The address, where it is one that may be followed: http, https, mailto or a screen of the app. */
export function safeAddress(address: string): string | null {
  return /^(?:https?:\/\/[^\s/\\]|mailto:\S|#\/)/i.test(address) ? address : null;
}
