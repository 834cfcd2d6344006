import type { ComponentChildren, JSX } from "preact";
import { Actions } from "./Actions.tsx";
import { Form } from "./Form.tsx";
import { Sheet } from "./Sheet.tsx";
import type { FormState } from "./useForm.ts";

interface EditFormProps<Draft, T> {
  form: FormState<Draft, T>;
  /** The word on the button that saves. */
  action?: string;
  onSave: (value: T) => void;
  /** Called after saving and after cancelling. */
  onClose?: () => void;
  /** Called after cancelling only, where saving leads somewhere else. */
  onCancel?: () => void;
  /** Further buttons, such as Delete. */
  extra?: ComponentChildren;
  /** Keeps the buttons in view, for a form that fills a screen. */
  pinned?: boolean;
  children: ComponentChildren;
}

/** Says that a form holds what was typed on an earlier visit, and offers to drop it. */
export function KeptDraft({ form }: { form: { isKept: boolean; discard: () => void } }): JSX.Element | null {
  if (!form.isKept) return null;
  return (
    <p class="kept-draft spread">
      <span>This is a draft from earlier. It is not saved.</span>
      <button type="button" class="quiet" onClick={form.discard}>
        Discard draft
      </button>
    </p>
  );
}

/** Fields with Save and Cancel. Save applies all of them, and nothing else applies any. */
export function EditForm<Draft, T>(props: EditFormProps<Draft, T>): JSX.Element {
  const { form, action = "Save", onSave, onClose, onCancel, extra, pinned, children } = props;
  const save = form.submit((value) => {
    onSave(value);
    onClose?.();
  });
  const cancel = (): void => {
    form.discard();
    onCancel?.();
    onClose?.();
  };
  // A form that stays on its screen has nothing to cancel, and is not the main action, until it is changed.
  const isAtRest = !form.isChanged && !onClose && !onCancel;
  const buttons = (
    <>
      {extra}
      {!isAtRest && (
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      )}
      <button type="submit" class={isAtRest ? undefined : "primary"}>
        {action}
      </button>
    </>
  );
  return (
    <Form onSubmit={save}>
      <KeptDraft form={form} />
      {children}
      {pinned ? <Actions>{buttons}</Actions> : <div class="form-buttons">{buttons}</div>}
    </Form>
  );
}

/** A form in a sheet. Every way of closing it but Save is a Cancel. */
export function FormSheet<Draft, T>({
  title,
  ...props
}: EditFormProps<Draft, T> & { title: string; onClose: () => void }): JSX.Element {
  const cancel = (): void => {
    props.form.discard();
    props.onCancel?.();
    props.onClose();
  };
  return (
    <Sheet title={title} onClose={cancel}>
      <EditForm {...props} />
    </Sheet>
  );
}
