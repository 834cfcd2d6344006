import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Row } from "#core/records/kind.ts";
import { formatNumber } from "#core/text/format.ts";
import { baseRuleset } from "#features/party/campaigns/model/rules.ts";
import type { Character } from "#features/party/characters/model/character.ts";
import { characterDraftOf, readCharacter } from "#features/party/characters/model/characterDraft.ts";
import { previewCharacter } from "#features/party/characters/model/previewCharacter.ts";
import { formatLevel, formatXp } from "#features/party/characters/model/standing.ts";
import { editCharacter } from "#features/party/characters/store/editCharacter.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { FormActions } from "#features/party/ui/FormActions.tsx";
import { KeptDraft } from "#ui/EditForm.tsx";
import { Check } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { href, navigate } from "#ui/route.ts";
import { Screen } from "#ui/Screen.tsx";
import { toast } from "#ui/Toast.tsx";
import { useForm } from "#ui/useForm.ts";
import { CharacterFields } from "./CharacterFields.tsx";

export function EditCharacter({
  ledger,
  character,
}: {
  ledger: Ledger;
  character: Row<Character>;
}): JSX.Element {
  const back = href("party", "character", character.id);
  const form = useForm(`character.${character.id}`, characterDraftOf(character), (draft) =>
    readCharacter(draft, baseRuleset(ledger.campaign)),
  );
  const { value, draft } = form;
  const preview = useMemo(
    () => value && previewCharacter(ledger, character, value),
    [ledger, !value, draft.classes, draft.startLevel, draft.startXp],
  );
  const keptXp = preview?.movesTotal && !draft.recounts ? preview.before.xp : undefined;
  const save = form.submit((changed) => {
    toast("Character saved", editCharacter(character, changed, keptXp));
    navigate(back, { replace: true });
  });
  return (
    <Screen title={`Edit ${character.name}`} back={back}>
      <p class="muted">A new share or bonus applies to later awards only.</p>
      <Form onSubmit={save}>
        <KeptDraft form={form} />
        <CharacterFields
          form={form}
          rules={ledger.campaign}
          employers={ledger.characters.filter((other) => other !== character)}
        >
          {preview && (
            <div class="callout" role="status">
              <p>
                Now: level {formatLevel(preview.before)}, {formatXp(preview.before)} XP.
              </p>
              <p>
                After saving:{" "}
                {keptXp === undefined
                  ? `level ${formatLevel(preview.after)}, ${formatXp(preview.after)} XP.`
                  : `${formatNumber(keptXp)} XP in all.`}
              </p>
              {preview.movesTotal && (
                <Check
                  label="Keep the total"
                  checked={!draft.recounts}
                  onChange={(keeps) => form.change({ recounts: !keeps })}
                />
              )}
            </div>
          )}
        </CharacterFields>
        <FormActions submit="Save" discard={form.discard} back={back} />
      </Form>
    </Screen>
  );
}
