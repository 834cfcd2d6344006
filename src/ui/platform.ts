/** An iPad passes for a Mac, but only iOS has both `standalone` and a touch screen. */
export function isIos(): boolean {
  return (
    /iPhone|iPad/.test(navigator.userAgent) || ("standalone" in navigator && navigator.maxTouchPoints > 1)
  );
}

export function isInstalled(): boolean {
  return (
    (navigator as { standalone?: boolean }).standalone || matchMedia("(display-mode: standalone)").matches
  );
}

/** Safari erases a site that goes unvisited for seven days, unless it is installed. */
export function isErasedWhenUnvisited(): boolean {
  return isIos() && !isInstalled();
}
