import type { JSX } from "preact";
import { rulesets } from "#core/rulesets/index.ts";
import { SelectField } from "#ui/Field.tsx";

const OPTIONS = [...rulesets.map(({ id, name }) => [id, name] as const), ["own", "Own table"] as const];

export function RulesetField(props: { value: string; onChange: (ruleset: string) => void }): JSX.Element {
  return <SelectField<string> label="Ruleset" options={OPTIONS} {...props} />;
}
