import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatCount, formatNumber } from "#core/text/format.ts";
import { isForRealParty } from "#features/adventures/library/model/adventure.ts";
import { paceForRealParty } from "#features/adventures/library/store/adventures.ts";
import { withNumbers } from "#features/adventures/pacing/model/numbersDraft.ts";
import { LEVEL_STEPS } from "#features/adventures/pacing/model/pacing.ts";
import type { MarkedKey } from "#features/adventures/rooms/model/markedKey.ts";
import { pacedLedger } from "#features/adventures/rooms/store/party.ts";
import { TreasureList } from "#features/adventures/rooms/ui/TreasureList.tsx";
import { lineAddress } from "#features/adventures/ui/addresses.ts";
import { openCampaign } from "#features/party/index.ts";
import { Check } from "#ui/Field.tsx";
import { LongList } from "#ui/LongList.tsx";
import { NumberFields, useNumbersForm } from "./NumberFields.tsx";
import { PacingResult } from "./PacingResult.tsx";
import { LastRescale, RescaleSheet, TargetLevel } from "./Rescale.tsx";

const FIGURES = ["treasure", "locations", "fights", "permanent", "consumable"] as const;
const NOTIONAL_PARTY = ["size", "startLevel", "retainers"] as const;
const ASSUMPTIONS = [
  ...NOTIONAL_PARTY,
  "foundPercent",
  "monsterXp",
  "monsterPercent",
  "deathPercent",
] as const;

/** The lines behind the counts that are not sums of a room's treasure. */
function OtherCounts({ markedKey }: { markedKey: MarkedKey }): JSX.Element {
  const items = [
    ...markedKey.rooms
      .flatMap((room) => room.magic)
      .map((item) => ({ ...item, aside: item.consumable ? "consumable" : "permanent" })),
    ...markedKey.rooms
      .filter(({ monsters }) => monsters.xp > 0 || monsters.unvalued > 0)
      .map(({ name, line, monsters: { xp, unvalued } }) => ({
        text: `Monsters in room ${name}`,
        line,
        aside: `${formatNumber(xp)} XP${unvalued > 0 ? `, ${formatCount(unvalued, "creature")} not valued` : ""}`,
      })),
    ...markedKey.contents.generalFinds.map(({ find, line }) => ({
      text: find.text,
      line,
      aside: "in no room: not counted",
    })),
  ];
  return (
    <LongList items={items}>
      {({ text, line, aside }) => (
        <li>
          <a class="item" href={lineAddress(markedKey, line)}>
            <span>
              {text}
              <small>Line {line}</small>
            </span>
            <span class="muted adventure-aside">{aside}</span>
          </a>
        </li>
      )}
    </LongList>
  );
}

export function PacingTab({ markedKey }: { markedKey: MarkedKey }): JSX.Element {
  const { adventure, rooms } = markedKey;
  const [rescaling, setRescaling] = useState(false);
  const campaign = openCampaign();
  const isReal = pacedLedger(markedKey) !== undefined;
  const figuresForm = useNumbersForm(markedKey, "figures", FIGURES);
  const assumptionsForm = useNumbersForm(markedKey, "assumptions", ASSUMPTIONS);
  const tried = withNumbers(markedKey, { ...figuresForm.value, ...assumptionsForm.value });
  const isUnsaved = figuresForm.isChanged || assumptionsForm.isChanged;
  const figures = <NumberFields markedKey={markedKey} form={figuresForm} />;
  return (
    <div class="columns">
      <div class="stack">
        {rooms.length === 0 && figures}
        <PacingResult markedKey={tried} />
        <h2>Assumptions</h2>
        {campaign && (
          <Check
            label={`Use the party of ${campaign.name}`}
            checked={isForRealParty(adventure)}
            onChange={(realParty) => paceForRealParty(adventure.id, realParty)}
          />
        )}
        <NumberFields markedKey={markedKey} form={assumptionsForm} without={isReal ? NOTIONAL_PARTY : []} />
        <p class="muted">
          Monster XP comes from the key’s stat blocks, unless you type a figure, or a percentage on top of the
          treasure such as 10, 25 or 33.
          {!isReal &&
            ` XP to leave levels 1 to 10: ${LEVEL_STEPS.map((xp) => formatNumber(xp)).join("; ")}. The last step repeats.`}
        </p>
      </div>
      <div class="stack">
        <h2>How much treasure?</h2>
        <TargetLevel markedKey={tried} />
        <button type="button" disabled={isUnsaved} onClick={() => setRescaling(true)}>
          Rescale the treasure
        </button>
        {isUnsaved && <p class="muted">Save or cancel the typed numbers before rescaling.</p>}
        <LastRescale markedKey={markedKey} />
        {rooms.length > 0 && (
          <>
            <h2>Counted from the key</h2>
            <p class="muted">Type over a total, or tap an amount to correct it.</p>
            {figures}
            <TreasureList markedKey={markedKey} rooms={rooms} />
            <OtherCounts markedKey={markedKey} />
          </>
        )}
      </div>
      {rescaling && <RescaleSheet markedKey={markedKey} onClose={() => setRescaling(false)} />}
    </div>
  );
}
