import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Ruleset } from "#core/rulesets/ruleset.ts";
import { tablesOf } from "#core/rulesets/tables/index.ts";
import type { PlayedFight } from "#features/play/fights/model/outcome.ts";
import { creaturesIn, isStanding } from "#features/play/fights/model/replayFight.ts";
import { moraleText } from "#features/play/fights/model/wording.ts";
import { recordDeeds } from "#features/play/fights/store/actions.ts";

export function MoralePrompt({ fight, ruleset }: { fight: PlayedFight; ruleset: Ruleset }): JSX.Element {
  const standing = fight.groups
    .filter(({ creatures }) => creatures.some(isStanding))
    .map(({ stats }) => stats);
  const prompt = useRef<HTMLDivElement>(null);
  useEffect(() => prompt.current?.scrollIntoView({ block: "nearest" }), []);
  const rout = (): void => {
    const creatures = creaturesIn(fight).filter(isStanding);
    recordDeeds(fight.id, { type: "defeat", creatures: creatures.map(({ key }) => key) });
  };
  return (
    <div ref={prompt} class="callout fight-side">
      <p role="alert">
        <b>Morale: {fight.morale}.</b> {moraleText(standing, tablesOf(ruleset).exploration?.morale)}
      </p>
      <div class="fight-buttons">
        <button type="button" onClick={() => recordDeeds(fight.id, { type: "morale-held" })}>
          They hold
        </button>
        <button type="button" onClick={rout}>
          Routed
        </button>
      </div>
    </div>
  );
}
