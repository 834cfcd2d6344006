import type { JSX } from "preact";
import { Icon } from "#ui/Icon.tsx";
import { diceIcon, mapIcon, notesIcon, partyIcon, rulesIcon } from "#ui/icons.ts";
import { address, route } from "#ui/route.ts";

const DESTINATIONS = [
  ["dice", "Dice", diceIcon],
  ["rules", "Rules", rulesIcon],
  ["play", "Play", mapIcon],
  ["party", "Party", partyIcon],
  ["notes", "Notes", notesIcon],
] as const;

const lastAddresses = new Map<string, string>();

/** A destination reopens where it was left. Tapping the one in view goes to its start. */
export function Bar(): JSX.Element {
  const [first = ""] = route.value.path;
  const current = first === "adventures" ? "play" : first;
  lastAddresses.set(current, address.value);
  return (
    <nav class="bar" aria-label="Main">
      {DESTINATIONS.map(([name, label, icon]) => (
        <a
          key={name}
          href={(name !== current && lastAddresses.get(name)) || `#/${name}`}
          aria-current={name === current ? "page" : undefined}
        >
          <Icon path={icon} />
          <span>{label}</span>
        </a>
      ))}
    </nav>
  );
}
