import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameClock } from "#features/play/clock/model/gameClock.ts";
import { StatBlocks } from "#features/play/fights/ui/StatBlocks.tsx";
import type { Place } from "#features/play/table/model/place.ts";
import { readStatBlocks } from "#formats/stat-block/readStatBlocks.ts";

interface EncounterProps {
  campaignId: string;
  check: NonNullable<GameClock["check"]>;
  place?: Place;
}

/** What a wandering check brought, ready to be fought. */
export function Encounter({ campaignId, check: { id, roll, met }, place }: EncounterProps): JSX.Element {
  const callout = useRef<HTMLDivElement>(null);
  useEffect(() => callout.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={callout} class="callout stack">
      <p role="alert">
        <b>{roll ? `Rolled ${roll}: something comes.` : "Something comes."}</b> {met}
      </p>
      {met && <StatBlocks campaignId={campaignId} read={readStatBlocks(met)} source={id} place={place} />}
    </div>
  );
}
