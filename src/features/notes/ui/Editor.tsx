import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { passageAt } from "#features/notes/model/rulings.ts";
import { markSecret } from "#formats/secrets/secrets.ts";
import { Field } from "#ui/Field.tsx";

interface EditorProps {
  text: string;
  error: string | null;
  /** Takes the focus when it appears, with the caret at the end. */
  focused: boolean;
  onInput: (text: string) => void;
  onRuling: (passage: string) => void;
}

export function Editor({ text, error, focused, onInput, onRuling }: EditorProps): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const selection = (): [number, number] => [
    area.current?.selectionStart ?? 0,
    area.current?.selectionEnd ?? 0,
  ];
  const focusAt = (caret: number): void => {
    area.current?.setSelectionRange(caret, caret);
    area.current?.focus();
  };
  useLayoutEffect(() => {
    if (focused) focusAt(text.length);
  }, []);

  function hide(): void {
    const marked = markSecret(text, ...selection());
    if (area.current) area.current.value = marked.text;
    onInput(marked.text);
    focusAt(marked.caret);
  }

  return (
    <>
      <Field
        label="Note"
        error={error}
        hint="Markdown works here. {{Words in double braces}} stay out of recaps."
      >
        {(control) => (
          <textarea
            {...control}
            ref={area}
            class="note-editor"
            value={text}
            onInput={(event) => onInput(event.currentTarget.value)}
          />
        )}
      </Field>
      <div class="fields">
        <button type="button" onClick={hide}>
          Referee only
        </button>
        <button type="button" onClick={() => onRuling(passageAt(text, ...selection()))}>
          Make house rule
        </button>
      </div>
    </>
  );
}
