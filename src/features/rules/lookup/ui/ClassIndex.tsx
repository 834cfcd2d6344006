import type { JSX } from "preact";
import { entryAddress, useRulebook } from "#features/rules/ui/context.ts";
import { CLASS_DRAWINGS } from "#features/rules/weapons/model/classDrawings.ts";
import { byClass } from "#features/rules/weapons/model/systems.ts";
import { Icon } from "#ui/Icon.tsx";

/** The four classes and their chief weapons, small enough to fit a phone without scrolling. */
export function ClassIndex(): JSX.Element {
  const { weapons, system } = useRulebook();
  const chief = weapons.filter(({ ourReading, source }) => !ourReading && source !== "added");
  return (
    <nav class="columns rules-index rules-screen-only" aria-label="The four classes">
      {byClass.rows.map(({ id, name, gist }) => (
        <div key={id}>
          <Icon path={CLASS_DRAWINGS[id] ?? ""} /> <b>{name}</b>{" "}
          <span class="muted">{system === byClass && gist}</span>
          <div class="rules-picks">
            {chief
              .filter(({ weaponClass }) => weaponClass === id)
              .map((weapon) => (
                <a key={weapon.id} class="button" href={entryAddress({ kind: "weapon", id: weapon.id })}>
                  {weapon.name}
                </a>
              ))}
          </div>
        </div>
      ))}
    </nav>
  );
}
