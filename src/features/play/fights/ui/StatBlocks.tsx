import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  type CorrectedBlock,
  correctedBlocks,
  correctStatBlock,
  statCorrections,
} from "#features/adventures/index.ts";
import { isStanding } from "#features/play/fights/model/replayFight.ts";
import { groupTitle, statLine } from "#features/play/fights/model/wording.ts";
import { fightGroups, lastMet } from "#features/play/fights/store/actions.ts";
import { openFight, playedFights } from "#features/play/fights/store/fights.ts";
import type { Place } from "#features/play/table/model/place.ts";
import { tableCampaignId } from "#features/play/table/store/campaign.ts";
import { readStatBlocks } from "#formats/stat-block/readStatBlocks.ts";
import type { Stats } from "#formats/stat-block/statBlock.ts";
import { toast } from "#ui/Toast.tsx";
import { StatsSheet } from "./StatsSheet.tsx";
import "./fights.css";

interface StatBlocksProps {
  campaignId: string;
  text: string;
  /** The same on every device for one stocking of one room. */
  source: string;
  place?: Place;
  /** A tap then corrects a block instead of fighting it. */
  editing?: boolean;
}

function Correction(props: { block: CorrectedBlock; place: Place; onClose: () => void }): JSX.Element {
  const { block, place, onClose } = props;
  const correct = (message: string, change?: { stats: Stats } | { removed: true }): void =>
    toast(message, correctStatBlock(place.adventure, { room: place.room, block: block.reading, ...change }));
  return (
    <StatsSheet
      formKey={`${place.adventure}.${place.room}.${block.id}`}
      stats={block.stats}
      onSave={(stats) => correct("Corrected", { stats })}
      onClose={onClose}
      choices={
        block.corrected
          ? { "As written": () => correct("Read as written") }
          : { "Not a monster": () => correct("No longer a monster", { removed: true }) }
      }
    />
  );
}

/** A button for each stat block in a text. */
export function StatBlocks({
  campaignId,
  text,
  source,
  place,
  editing,
}: StatBlocksProps): JSX.Element | null {
  const read = useMemo(() => readStatBlocks(text), [text]);
  const [correcting, setCorrecting] = useState<CorrectedBlock>();
  const isLoaded = (!place || statCorrections.loaded(place.adventure)) && playedFights(campaignId);
  if (read.length === 0 || !isLoaded) return null;
  const fighting = openFight(campaignId)?.groups ?? [];
  const blocks = correctedBlocks(read, place?.room, place ? statCorrections.rows(place.adventure) : [])
    .map((block) => {
      const key = `${source}.${block.id}`;
      return { ...block, key, left: lastMet(campaignId, key)?.creatures.filter(isStanding).length };
    })
    .filter(({ key, removed }) => editing || !(removed || fighting.some((group) => group.key === key)));
  const waiting = blocks.filter(({ left }) => left !== 0);
  const fight = (groups: typeof blocks): void => fightGroups(tableCampaignId(), groups, place);
  return (
    <div class="stat-blocks">
      {blocks.map((block) => {
        const { stats, left, doubts, removed, corrected } = block;
        const verb = editing ? "Correct" : left === 0 ? "Defeated:" : "Fight";
        const remarks = editing
          ? [removed ? "Not a monster." : corrected && "Corrected."]
          : [left && `${left} left.`];
        return (
          <button
            key={block.id}
            type="button"
            disabled={!editing && left === 0}
            onClick={() => (editing ? setCorrecting(block) : fight([block]))}
          >
            <b>
              {verb} {groupTitle(stats)}
            </b>
            <small>{statLine(stats)}</small>
            <small>{[...remarks, ...doubts].filter(Boolean).join(" ")}</small>
          </button>
        );
      })}
      {!editing && waiting.length > 1 && (
        <button type="button" onClick={() => fight(waiting)}>
          <b>Fight them all</b>
        </button>
      )}
      {correcting && place && (
        <Correction block={correcting} place={place} onClose={() => setCorrecting(undefined)} />
      )}
    </div>
  );
}
