import type { JSX } from "preact";
import type { Row } from "#core/records/kind.ts";
import { formReader } from "#core/text/formReader.ts";
import type { Campaign } from "#features/party/campaigns/model/campaign.ts";
import { changeCampaign } from "#features/party/campaigns/store/campaigns.ts";
import { EditForm } from "#ui/EditForm.tsx";
import { TextField } from "#ui/Field.tsx";
import { toast } from "#ui/Toast.tsx";
import { useForm } from "#ui/useForm.ts";

/** How much of the adventure is explored. A room key fills this in by itself. */
export function ExploredForm({ campaign }: { campaign: Row<Campaign> }): JSX.Element {
  const { share, since = "" } = campaign.explored ?? {};
  const initial = { percent: share ? String(Number((share * 100).toFixed(2))) : "", since };
  const form = useForm(`explored.${campaign.id}`, initial, (draft) => {
    const read = formReader({ ...draft, percent: draft.percent.replace("%", "") });
    const percent = read.number("percent", { max: 100, decimals: true }, 0);
    const day = draft.since ? read.day("since") : undefined;
    // A share that is typed no longer follows a room key.
    const kept = draft.percent === initial.percent ? campaign.explored : undefined;
    return read.result({ explored: percent ? { share: percent / 100, ...kept, since: day } : undefined });
  });
  return (
    <EditForm
      form={form}
      action="Project"
      onSave={(change) => toast("Projection saved", changeCampaign(campaign, change))}
    >
      <div class="fields">
        <TextField
          label="Share explored, %"
          inputMode="decimal"
          placeholder="20"
          {...form.field("percent")}
        />
        <TextField label="Begun on" type="date" hint="Empty counts every award." {...form.field("since")} />
      </div>
    </EditForm>
  );
}
