import type { JSX } from "preact";
import { Choice, TextField } from "../../../../ui/Field.tsx";
import { href } from "../../../../ui/route.ts";
import { useDraft } from "../../../../ui/useDraft.ts";
import { readCoins, writeCoins } from "../../model/loot/contents.ts";
import { describeItem } from "../../model/loot/loot.ts";
import { PLACE_NAMES, type Place } from "../../model/loot/records.ts";
import { hauls } from "../../store/loot.ts";
import { dayError, errorOf, LootForm, type LootSheetProps, nameError } from "./LootForm.tsx";

const PLACES = Object.entries({ ...PLACE_NAMES, home: "In town, no XP" }) as [Place, string][];

export function HaulSheet({ loot, values, id = "", onClose }: LootSheetProps): JSX.Element | null {
  const haul = hauls.get(id);
  const { label = "", day = "", place = "carried" } = haul ?? {};
  const written = writeCoins(haul?.coins ?? {});
  const [draft, change, discard] = useDraft(`loot.haul.${id}`, { label, day, place, coins: written });
  const { items = [], awards = [] } = loot.hauls.find((counted) => counted.id === id) ?? {};
  if (!haul) return null;

  // Coins that the rules have since dropped must not stop other changes.
  const coins = draft.coins === written ? null : readCoins(draft.coins, values);
  const save = (): void => {
    hauls.update(id, {
      ...draft,
      label: draft.label.trim() || label,
      coins: coins?.ok ? coins.value : haul.coins,
    });
    discard();
  };
  return (
    <LootForm
      title="Haul"
      action="Save"
      errors={{ label: nameError(draft.label), day: dayError(draft.day), coins: coins && errorOf(coins) }}
      onSubmit={save}
      onDelete={() => hauls.remove(id)}
      onClose={onClose}
    >
      {(errors) => (
        <>
          {awards.length === 0 ? (
            <Choice
              label="It is"
              value={draft.place}
              options={PLACES}
              onChange={(chosen) => change({ place: chosen })}
            />
          ) : (
            <p class="callout">
              {awards.length > 1
                ? "Two devices each awarded this haul. Take it out of one award."
                : "Its XP has been awarded, and changes here leave that alone."}
              {awards.map((award) => (
                <a key={award} class="button quiet" href={href("party", "entry", award)}>
                  Open the award
                </a>
              ))}
            </p>
          )}
          <div class="fields">
            <TextField
              label="Found where"
              value={draft.label}
              error={errors.label}
              onInput={(typed) => change({ label: typed })}
            />
            <TextField
              label="Date"
              type="date"
              value={draft.day}
              error={errors.day}
              onInput={(typed) => change({ day: typed })}
            />
          </div>
          <TextField
            label="Coins"
            value={draft.coins}
            error={errors.coins}
            onInput={(typed) => change({ coins: typed })}
          />
          {items.length > 0 && <p>With it: {items.map(describeItem).join(", ")}</p>}
        </>
      )}
    </LootForm>
  );
}
