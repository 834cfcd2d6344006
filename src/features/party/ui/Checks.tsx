import type { JSX } from "preact";
import { isActive, type Standing } from "#features/party/characters/model/standing.ts";
import { Check } from "#ui/Field.tsx";

interface ChecksProps {
  legend: string;
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
  error?: string;
}

function reveal(message: HTMLElement | null): void {
  message?.scrollIntoView({ block: "nearest" });
}

/** Several choices, any number of which can be ticked. */
export function Checks(
  props: ChecksProps & { options: (readonly [value: string, label: string])[] },
): JSX.Element {
  const { legend, options, chosen, onChange, error } = props;
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="party-checks">
        {options.map(([value, label]) => (
          <Check
            key={value}
            label={label}
            checked={chosen.includes(value)}
            onChange={(checked) =>
              onChange(checked ? [...chosen, value] : chosen.filter((other) => other !== value))
            }
          />
        ))}
      </div>
      {error && (
        <p class="error" role="alert" ref={reveal}>
          {error}
        </p>
      )}
    </fieldset>
  );
}

export function CharacterChecks({
  standings,
  ...checks
}: ChecksProps & { standings: readonly Standing[] }): JSX.Element {
  const options = standings.map((standing) => {
    const { id, name, status } = standing;
    return [id, isActive(standing) ? name : `${name} (${status})`] as const;
  });
  return <Checks {...checks} options={options} />;
}
