const OPENABLE = /^(?:https?:\/\/[^/\\]|mailto:.|#\/)/i;

/** The only addresses that become links: the web, mail, and the screens of the app. */
export function isOpenable(address: string): boolean {
  return OPENABLE.test(address);
}
