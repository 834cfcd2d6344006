import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeWorth } from "#features/party/awards/model/partDrafts.ts";
import type { Rules } from "#features/party/campaigns/model/rules.ts";
import type { AwardPart } from "#features/party/ledger/model/entry.ts";
import { Icon } from "#ui/Icon.tsx";
import { closeIcon } from "#ui/icons.ts";
import { PartForm, type PartType } from "./PartForm.tsx";

interface AwardPartsProps {
  /** Names the award, so that a part's draft stays with it. */
  draftKey: string;
  rules: Rules;
  parts: readonly AwardPart[];
  onChange: (parts: AwardPart[]) => void;
}

/** The monsters, treasure and bonuses that an award is built from. */
export function AwardParts({ draftKey, rules, parts, onChange }: AwardPartsProps): JSX.Element {
  const [adding, setAdding] = useState<PartType | null>(null);
  const types: PartType[] = rules.base.monsterXp ? ["monsters", "treasure", "bonus"] : ["treasure", "bonus"];
  const add = ({ what, xp, gp }: AwardPart): void => {
    onChange([...parts, { what, xp, gp }]);
    setAdding(null);
  };
  return (
    <>
      {parts.length > 0 && (
        <ul class="list">
          {parts.map((part, index) => (
            <li key={index} class="item">
              <span>
                {part.what} <small>{describeWorth(part)}</small>
              </span>
              <button
                type="button"
                class="quiet"
                aria-label={`Remove ${part.what}`}
                onClick={() => onChange(parts.toSpliced(index, 1))}
              >
                <Icon path={closeIcon} />
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        {types.map((type) => (
          <button
            key={type}
            type="button"
            class="quiet"
            aria-label={`Add ${type}`}
            onClick={() => setAdding(type)}
          >
            + {type}
          </button>
        ))}
      </div>
      {adding && (
        <PartForm
          draftKey={draftKey}
          type={adding}
          rules={rules}
          onAdd={add}
          onClose={() => setAdding(null)}
        />
      )}
    </>
  );
}
