import type { JSX } from "preact";
import { formatNumber } from "#core/text/format.ts";
import { LIMITS, type NumberName } from "#features/adventures/library/model/adventure.ts";
import { setPacingNumbers } from "#features/adventures/library/store/adventures.ts";
import {
  type NumbersDraft,
  type PacingNumbers,
  readNumbers,
} from "#features/adventures/pacing/model/numbersDraft.ts";
import { assumptionsOf } from "#features/adventures/pacing/model/pacing.ts";
import type { MarkedKey } from "#features/adventures/rooms/model/markedKey.ts";
import { writeFigure } from "#features/party/index.ts";
import { EditForm } from "#ui/EditForm.tsx";
import { TextField } from "#ui/Field.tsx";
import { toast } from "#ui/Toast.tsx";
import { type FormState, useForm } from "#ui/useForm.ts";

const LABELS: Record<NumberName, string> = {
  treasure: "Treasure, gp",
  locations: "Keyed locations",
  fights: "With creatures",
  permanent: "Permanent magic",
  consumable: "Consumable magic",
  size: "Party size",
  startLevel: "Starting level",
  retainers: "Retainers, half share",
  monsterXp: "Monster XP",
  monsterPercent: "Monster XP, % added",
  foundPercent: "Share found, %",
  deathPercent: "Lost to deaths, %",
};

type NumbersForm = FormState<NumbersDraft, PacingNumbers> & { what: string };

/** `what` names the group of numbers, such as "assumptions". */
export function useNumbersForm(
  { adventure }: MarkedKey,
  what: string,
  names: readonly NumberName[],
): NumbersForm {
  const initial = names.map((name) => [
    name,
    adventure[name] === undefined ? "" : writeFigure(adventure[name]),
  ]);
  return { ...useForm(`pacing.${adventure.id}.${what}`, Object.fromEntries(initial), readNumbers), what };
}

/** An empty field shows, and uses, the key's count or the default. */
export function NumberFields({
  markedKey: { adventure, counted },
  form,
  without = [],
}: {
  markedKey: MarkedKey;
  form: NumbersForm;
  without?: readonly NumberName[];
}): JSX.Element {
  const fallbacks = {
    ...counted,
    ...assumptionsOf({ monsterPercent: form.value?.monsterPercent ?? 0 }, counted.monsterXp),
    monsterPercent: 0,
  };
  // The result follows the typing, so a fault shows at once to say why it has stopped.
  const { errors } = readNumbers(form.draft);
  const names = (Object.keys(form.draft) as NumberName[]).filter(
    (name) => errors[name] || !without.includes(name),
  );
  return (
    <EditForm
      form={form}
      action={`Save ${form.what}`}
      onSave={(numbers) => toast(`Saved the ${form.what}`, setPacingNumbers(adventure.id, numbers))}
    >
      <div class="fields">
        {names.map((name) => (
          <TextField
            key={name}
            label={LABELS[name]}
            inputMode={LIMITS[name].decimals ? "decimal" : "numeric"}
            placeholder={fallbacks[name] === undefined ? "" : formatNumber(fallbacks[name], 2)}
            {...form.field(name)}
            error={errors[name]}
          />
        ))}
      </div>
    </EditForm>
  );
}
