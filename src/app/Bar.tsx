import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "#ui/Icon.tsx";
import { diceIcon, moreIcon, notesIcon, partyIcon, rulesIcon } from "#ui/icons.ts";
import { address, route } from "#ui/route.ts";

const DESTINATIONS = [
  ["dice", "Dice", diceIcon],
  ["rules", "Rules", rulesIcon],
  ["party", "Party", partyIcon],
  ["notes", "Notes", notesIcon],
  ["more", "More", moreIcon],
] as const;

/** Puts a dot on More, where the reminder to back up waits. */
export const backupMark = signal(false);

const lastAddresses = new Map<string, string>();

/** A destination reopens where it was left. Tapping the one in view goes to its start. */
export function Bar(): JSX.Element {
  const current = DESTINATIONS.find(([name]) => name === route.value.path[0])?.[0] ?? "more";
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
          <span>
            {label}
            {name === "more" && backupMark.value && (
              <b role="img" aria-label=", backup due">
                {" "}
                •
              </b>
            )}
          </span>
        </a>
      ))}
    </nav>
  );
}
