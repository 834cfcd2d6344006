import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Errors,
  hasErrors,
  lengthProblem,
  nameProblem,
} from "#features/rules/house-rules/model/forms.ts";
import { MAX_RULING_LENGTH, type Ruling } from "#features/rules/house-rules/model/records.ts";
import {
  addRuling,
  changeRuling,
  chooseInRuling,
  deleteRuling,
  rulingAddress,
  rulings,
} from "#features/rules/house-rules/store/houseRules.ts";
import type { Entry } from "#features/rules/lookup/model/entries.ts";
import { RulesScreen } from "#features/rules/ui/RulesScreen.tsx";
import { TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { navigate, route } from "#ui/route.ts";
import { TextConflicts } from "#ui/TextConflicts.tsx";
import { toast } from "#ui/Toast.tsx";
import { useDraft } from "#ui/useDraft.ts";

export function RulingConflicts({ id }: { id: string }): JSX.Element {
  return (
    <TextConflicts conflicts={rulings.get(id)?.conflicts} onChoose={(choice) => chooseInRuling(id, choice)} />
  );
}

function problemsOf({ title, text }: Ruling): Errors {
  return { title: nameProblem(title), text: lengthProblem(text, MAX_RULING_LENGTH) };
}

interface RulingFieldsProps {
  ruling: Ruling;
  errors: Errors;
  onChange: (patch: Partial<Ruling>) => void;
}

function RulingFields({ ruling, errors, onChange }: RulingFieldsProps): JSX.Element {
  return (
    <>
      <TextField
        label="Title"
        value={ruling.title}
        error={errors.title}
        onInput={(title) => onChange({ title })}
      />
      <TextField
        label="Ruling"
        rows={8}
        value={ruling.text}
        error={errors.text}
        onInput={(text) => onChange({ text })}
      />
    </>
  );
}

export function NewRuling(): JSX.Element {
  const title = route.value.query.get("name") ?? "";
  const [ruling, change, discard] = useDraft(`rules-ruling-${title}`, { title, text: "" });
  const [errors, setErrors] = useState<Errors>({});
  const save = (): void => {
    setErrors(problemsOf(ruling));
    if (hasErrors(problemsOf(ruling))) return;
    navigate(rulingAddress(addRuling(ruling)), { replace: true });
    discard();
  };
  return (
    <RulesScreen title="Write a ruling" back="#/rules/house">
      <Form onSubmit={save}>
        <RulingFields ruling={ruling} errors={errors} onChange={change} />
        <button type="submit" class="primary">
          Save
        </button>
      </Form>
    </RulesScreen>
  );
}

/** Saves at each keystroke. What cannot be saved stays in its field, beside the reason. */
export function EditRuling({ entry: { id, title, answer } }: { entry: Entry }): JSX.Element {
  const [typed, setTyped] = useState<Partial<Ruling>>({});
  const ruling = { title: typed.title ?? title, text: typed.text ?? answer };
  const errors = problemsOf(ruling);
  const change = (patch: Partial<Ruling>): void => {
    const field = "title" in patch ? "title" : "text";
    const refused = problemsOf({ ...ruling, ...patch })[field];
    setTyped({ ...typed, [field]: refused ? patch[field] : undefined });
    if (!refused) changeRuling(id, patch);
  };
  const remove = (): void => {
    navigate("#/rules/house", { replace: true });
    toast(`${title} deleted`, deleteRuling(id));
  };
  return (
    <RulesScreen title="Change a ruling" back={rulingAddress(id)}>
      <Form onSubmit={() => hasErrors(errors) || navigate(rulingAddress(id), { replace: true })}>
        <RulingConflicts id={id} />
        <RulingFields ruling={ruling} errors={errors} onChange={change} />
        <div class="fields">
          <button type="button" onClick={remove}>
            Delete
          </button>
          <button type="submit" class="primary">
            Done
          </button>
        </div>
      </Form>
    </RulesScreen>
  );
}
