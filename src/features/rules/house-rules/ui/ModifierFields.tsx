import type { JSX } from "preact";
import type { Errors, TypedModifiers } from "#features/rules/house-rules/model/forms.ts";
import { type Target, targetInSentence } from "#features/rules/weapons/model/armour.ts";
import { TextField } from "#ui/Field.tsx";

interface ModifierFieldsProps {
  targets: readonly Target[];
  typed: TypedModifiers;
  errors: Errors;
  onChange: (typed: TypedModifiers) => void;
}

/** They use the full keyboard, since a phone's numeric one may have no minus sign. */
export function ModifierFields({ targets, typed, errors, onChange }: ModifierFieldsProps): JSX.Element {
  const change = (id: string, text: string): void =>
    onChange(Object.fromEntries(Object.entries({ ...typed, [id]: text }).filter(([, cell]) => cell !== "")));
  return (
    <div class="fields">
      {targets.map((target) => (
        <TextField
          key={target.id}
          label={`Against ${targetInSentence(target)}`}
          value={typed[target.id] ?? ""}
          error={errors[target.id]}
          onInput={(text) => change(target.id, text)}
        />
      ))}
    </div>
  );
}
