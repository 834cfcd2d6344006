import type { ComponentChildren, JSX } from "preact";

/** Submits on Enter or its submit button. Where that leaves a field in error, the focus goes to it. */
export function Form({
  onSubmit,
  children,
}: {
  onSubmit: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const submit = (event: Event): void => {
    const form = event.currentTarget as HTMLFormElement;
    event.preventDefault();
    onSubmit();
    setTimeout(() => form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
  };
  return (
    <form class="stack" noValidate onSubmit={submit}>
      {children}
    </form>
  );
}
