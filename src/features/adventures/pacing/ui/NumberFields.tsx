import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "#core/text/format.ts";
import { readNumber } from "#core/text/readNumber.ts";
import { LIMITS, type NumberName } from "#features/adventures/library/model/adventure.ts";
import { setPacingNumber } from "#features/adventures/library/store/adventures.ts";
import { DEFAULT_ASSUMPTIONS } from "#features/adventures/pacing/model/pacing.ts";
import type { MarkedKey } from "#features/adventures/rooms/model/markedKey.ts";
import { writeFigure } from "#features/party/index.ts";
import { TextField } from "#ui/Field.tsx";

const LABELS: Record<NumberName, string> = {
  treasure: "Treasure, gp",
  locations: "Keyed locations",
  fights: "With creatures",
  permanent: "Permanent magic",
  consumable: "Consumable magic",
  size: "Party size",
  startLevel: "Starting level",
  retainers: "Retainers, half share",
  monsterXp: "Monster XP",
  monsterPercent: "Monster XP, % added",
  foundPercent: "Share found, %",
  deathPercent: "Lost to deaths, %",
};

/** Figures that are saved as they are typed. An empty field shows, and uses, the key's count or the default. */
export function NumberFields({
  markedKey: { adventure, counted },
  names,
}: {
  markedKey: MarkedKey;
  names: readonly NumberName[];
}): JSX.Element {
  const [typed, setTyped] = useState<Partial<Record<NumberName, string>>>({});
  const fallbacks = { ...DEFAULT_ASSUMPTIONS, ...counted };
  return (
    <div class="fields">
      {names.map((name) => {
        const stored = adventure[name];
        const fallback = fallbacks[name];
        const read = readNumber(typed[name] ?? "", LIMITS[name]);
        const error = typed[name]?.trim() && !read.ok ? read.message : null;
        // What was typed shows only while it is wrong or is what is stored, so that a change from elsewhere shows too.
        const isCurrent = error || (read.ok && read.value === stored);
        function change(text: string): void {
          const number = readNumber(text, LIMITS[name]);
          setTyped({ ...typed, [name]: text });
          if (number.ok || text.trim() === "")
            setPacingNumber(adventure.id, name, number.ok ? number.value : undefined);
        }
        return (
          <TextField
            key={name}
            label={LABELS[name]}
            inputMode={LIMITS[name].decimals ? "decimal" : "numeric"}
            placeholder={fallback === undefined ? "" : formatNumber(fallback, 2)}
            value={isCurrent ? (typed[name] ?? "") : stored === undefined ? "" : writeFigure(stored)}
            error={error}
            onInput={change}
          />
        );
      })}
    </div>
  );
}
