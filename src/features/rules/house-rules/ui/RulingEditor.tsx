import type { JSX } from "preact";
import { readRuling } from "#features/rules/house-rules/model/forms.ts";
import {
  addRuling,
  chooseInRuling,
  deleteRuling,
  rulingAddress,
  rulings,
  saveRuling,
} from "#features/rules/house-rules/store/houseRules.ts";
import type { Entry } from "#features/rules/lookup/model/entries.ts";
import { RulesScreen } from "#features/rules/ui/RulesScreen.tsx";
import { EditForm } from "#ui/EditForm.tsx";
import { TextField } from "#ui/Field.tsx";
import { navigate, route } from "#ui/route.ts";
import { TextConflicts } from "#ui/TextConflicts.tsx";
import { toast } from "#ui/Toast.tsx";
import { useForm } from "#ui/useForm.ts";

export function RulingConflicts({ id }: { id: string }): JSX.Element {
  return (
    <TextConflicts conflicts={rulings.get(id)?.conflicts} onChoose={(choice) => chooseInRuling(id, choice)} />
  );
}

const HOUSE_RULES = "#/rules/house";

export function NewRuling(): JSX.Element {
  const title = route.value.query.get("name") ?? "";
  const form = useForm(`ruling.new.${title}`, { title, text: "" }, readRuling);
  return (
    <RulesScreen title="Write a ruling" back={HOUSE_RULES}>
      <EditForm
        form={form}
        onSave={(ruling) => navigate(rulingAddress(addRuling(ruling)), { replace: true })}
        onCancel={() => navigate(HOUSE_RULES, { replace: true })}
      >
        <TextField label="Title" {...form.field("title")} />
        <TextField label="Ruling" rows={8} {...form.field("text")} />
      </EditForm>
    </RulesScreen>
  );
}

export function EditRuling({ entry: { id, title, answer } }: { entry: Entry }): JSX.Element {
  const form = useForm(`ruling.${id}`, { title, text: answer, typedOver: answer }, readRuling);
  const { typedOver } = form.draft;
  const remove = (): void => {
    form.discard();
    navigate(HOUSE_RULES, { replace: true });
    toast(`${title} deleted`, deleteRuling(id));
  };
  return (
    <RulesScreen title="Change a ruling" back={rulingAddress(id)}>
      <EditForm
        form={form}
        onSave={(ruling) => saveRuling(id, ruling, typedOver)}
        onClose={() => navigate(rulingAddress(id), { replace: true })}
        extra={
          <button type="button" onClick={remove}>
            Delete
          </button>
        }
      >
        {!form.isChanged && <RulingConflicts id={id} />}
        <TextField label="Title" {...form.field("title")} />
        <TextField
          label="Ruling"
          rows={8}
          {...form.field("text")}
          onInput={(text) => form.change({ text, typedOver })}
        />
      </EditForm>
    </RulesScreen>
  );
}
