import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Row } from "#core/records/kind.ts";
import { dayOf } from "#core/text/day.ts";
import { formatDay } from "#core/text/format.ts";
import { describeDivision } from "#features/party/awards/model/describeDivision.ts";
import type { Campaign } from "#features/party/campaigns/model/campaign.ts";
import { describeLevelUps } from "#features/party/characters/model/levelUp.ts";
import { describeEntry } from "#features/party/ledger/model/describeEntry.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { describeChanges } from "#features/party/sessions/model/sessionSummary.ts";
import { TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { useAwardForm } from "./useAwardForm.ts";

/** The award form at its shortest. It shares its draft with the full form, and can be typed in while the ledger loads. */
export function QuickAward({ campaign, ledger }: { campaign: Row<Campaign>; ledger?: Ledger }): JSX.Element {
  const { form, day, award } = useAwardForm(campaign.id, ledger);
  const [waiting, setWaiting] = useState(false);
  useEffect(() => {
    if (!waiting || !ledger) return;
    setWaiting(false);
    award();
  });
  const line = form.value?.line;
  const error = Object.values(form.errors)[0];
  return (
    <div class="party-quick">
      <Form onSubmit={ledger ? award : () => setWaiting(true)}>
        <div role="status">
          {line && (
            <>
              <p class="muted">
                {day !== dayOf() && `${formatDay(day)}. `}
                {line.entry.label && `${describeEntry(line.entry)}. `}
                {describeDivision(line.entry, line.sharers)}
              </p>
              {line.levelUps.length > 0 && <strong>{describeLevelUps(line.levelUps)}</strong>}
              <p>{describeChanges(line)}</p>
            </>
          )}
        </div>
        <div class="row">
          <TextField label="XP to award" inputMode="numeric" {...form.field("xp")} error={error} />
          <button type="submit" class="primary">
            Award
          </button>
          <a class="button" href="#/party/award">
            Details
          </a>
        </div>
      </Form>
    </div>
  );
}
