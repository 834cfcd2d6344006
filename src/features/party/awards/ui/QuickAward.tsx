import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Row } from "#core/records/kind.ts";
import { describeDivision } from "#features/party/awards/model/describeDivision.ts";
import type { Campaign } from "#features/party/campaigns/model/campaign.ts";
import { describeLevelUps } from "#features/party/characters/model/levelUp.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { describeChanges } from "#features/party/sessions/model/sessionSummary.ts";
import { KeptDraft } from "#ui/EditForm.tsx";
import { TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { navigate } from "#ui/route.ts";
import { useAwardForm } from "./useAwardForm.ts";

/** The award form at its shortest. It holds the one number alone, and can be typed in while the ledger loads. */
export function QuickAward({ campaign, ledger }: { campaign: Row<Campaign>; ledger?: Ledger }): JSX.Element {
  const { form, award } = useAwardForm(campaign.id, ledger, { name: "quick" });
  const { xp } = form.draft;
  const [waiting, setWaiting] = useState(false);
  useEffect(() => {
    if (!waiting || !ledger) return;
    setWaiting(false);
    award();
  });
  const details = `#/party/award${xp && `?${new URLSearchParams({ xp })}`}`;
  // Discarding the draft changes the link, so it is followed here and not after.
  const openDetails = (event: Event): void => {
    event.preventDefault();
    form.discard();
    navigate(details);
  };
  const line = form.value?.line;
  const error = Object.values(form.errors)[0];
  return (
    <div class="party-quick">
      <Form onSubmit={ledger ? award : () => setWaiting(true)}>
        <KeptDraft form={form} />
        <div role="status">
          {line && (
            <>
              <p class="muted">{describeDivision(line.entry, line.sharers)}</p>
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
          <a class="button" href={details} onClick={openDetails}>
            Details
          </a>
        </div>
      </Form>
    </div>
  );
}
