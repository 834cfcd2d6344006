import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Draws its children once the rest of the screen is painted, which splits one long task into two short ones. */
export function AfterPaint({ children }: { children: ComponentChildren }): JSX.Element {
  const [painted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return <>{painted && children}</>;
}
