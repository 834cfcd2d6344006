import type { JSX } from "preact";
import { formatGp, sumGp } from "#core/coins/coins.ts";
import { formatCount } from "#core/text/format.ts";
import type { MarkedKey } from "#features/adventures/rooms/model/markedKey.ts";
import { giveLootToParty, waitingRooms } from "#features/adventures/rooms/store/party.ts";
import { BACK_IN_TOWN_ADDRESS, LOOT_ADDRESS, openCampaign } from "#features/party/index.ts";
import { navigate } from "#ui/route.ts";
import { toast } from "#ui/Toast.tsx";

/** Takes looted rooms to the party's ledger, as carried loot and a draft award. */
export function LootCallout({ markedKey }: { markedKey: MarkedKey }): JSX.Element | null {
  const campaign = openCampaign();
  const waiting = waitingRooms(markedKey);
  if (!waiting) return null;
  if (waiting.length === 0)
    return (
      <p class="muted">
        All that was looted is in <a href={LOOT_ADDRESS}>the party’s loot</a>.
      </p>
    );
  function giveToParty(): void {
    const [problem] = giveLootToParty(campaign?.id ?? "", markedKey, waiting ?? []);
    if (problem) toast(problem);
    else navigate(BACK_IN_TOWN_ADDRESS);
  }
  return (
    <div class="callout row adventure-loot">
      <p>
        {formatGp(sumGp(waiting.map(({ gp }) => gp)))} from {formatCount(waiting.length, "looted room")}
      </p>
      {campaign ? (
        <button type="button" class="primary" onClick={giveToParty}>
          Give to the party
        </button>
      ) : (
        <a class="button" href="#/party">
          Start a party
        </a>
      )}
    </div>
  );
}
