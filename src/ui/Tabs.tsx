import type { JSX } from "preact";

interface TabsProps {
  label: string;
  tabs: readonly (readonly [address: string, label: string])[];
  /** The address of the tab in view. */
  current: string;
}

/** Links between the parts of one destination. */
export function Tabs({ label, tabs, current }: TabsProps): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([to, text]) => (
        <a key={to} href={to} aria-current={to === current ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
