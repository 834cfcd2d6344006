import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dayOf } from "../../../../core/text/day.ts";
import { formatNumber, formatSigned } from "../../../../core/text/format.ts";
import { formatGp, sumGp } from "../../../../core/treasure/coins.ts";
import { Check } from "../../../../ui/Field.tsx";
import { toast } from "../../../../ui/Toast.tsx";
import { presentAt } from "../../model/attendance.ts";
import { describeLevelUp } from "../../model/levelUp.ts";
import { homecomingAward } from "../../model/loot/homecoming.ts";
import { isActive } from "../../model/standing.ts";
import { previewAward } from "../../store/awards.ts";
import { bringHome } from "../../store/loot.ts";
import { sessionIdOn } from "../../store/sessions.ts";
import { errorOf, LootForm, type LootSheetProps } from "./LootForm.tsx";

export function HomecomingSheet({ ledger, loot, onClose }: LootSheetProps): JSX.Element {
  // By the id of a haul or a character, where the referee has changed its tick.
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const tick = (id: string) => (checked: boolean) => setTicks({ ...ticks, [id]: checked });

  const away = loot.hauls.filter(({ place }) => place === "carried" || place === "stashed");
  const brought = away.filter(({ id, place }) => ticks[id] ?? place === "carried");
  const present = presentAt(ledger, sessionIdOn(ledger), dayOf());
  const recipients = ledger.standings.map(({ id }) => id).filter((id) => ticks[id] ?? present.includes(id));
  const request = homecomingAward(ledger, brought);
  const preview = request && previewAward(ledger, { ...request, recipients });
  const line = preview?.ok ? preview.value : undefined;
  const problem = brought.length === 0 ? "Choose the treasure that came home." : preview && errorOf(preview);
  const levelUps = line?.levelUps.map((levelUp) => ` ${describeLevelUp(levelUp)}.`).join("") ?? "";
  const worth = formatGp(sumGp(brought.map(({ gp }) => gp)));
  const outcome = `${worth} earns ${line ? formatNumber(line.entry.xp, 2) : "no"} XP.${levelUps}`;

  function submit(): void {
    const done = bringHome(ledger, brought, recipients);
    if (done.ok) toast(outcome, done.value);
    else toast(done.message);
  }

  return (
    <LootForm
      title="Back in town"
      action="Bring it home"
      errors={{ problem }}
      onSubmit={submit}
      onClose={onClose}
    >
      {() => (
        <>
          <fieldset class="field">
            <legend>Treasure</legend>
            {away.map((haul) => (
              <Check
                key={haul.id}
                label={`${haul.label}: ${formatGp(haul.gp)}${haul.place === "stashed" ? " (stashed)" : ""}`}
                checked={brought.includes(haul)}
                onChange={tick(haul.id)}
              />
            ))}
          </fieldset>
          {request && (
            <fieldset class="field">
              <legend>Survivors</legend>
              {ledger.standings.filter(isActive).map(({ id, name }) => {
                const gain = line?.changes.find(({ character }) => character === id);
                const capped = gain?.lost ? ` (${formatNumber(gain.lost)} lost to the cap)` : "";
                return (
                  <Check
                    key={id}
                    label={gain ? `${name} ${formatSigned(gain.gain)} XP${capped}` : name}
                    checked={recipients.includes(id)}
                    onChange={tick(id)}
                  />
                );
              })}
            </fieldset>
          )}
          <p role="status" class={problem ? "error" : "callout"}>
            {problem ?? outcome}
          </p>
        </>
      )}
    </LootForm>
  );
}
