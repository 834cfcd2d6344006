import { signal } from "@preact/signals";
import type { JSX } from "preact";

const shown = signal<{ message: string; undo?: () => void } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says what just happened. With `undo`, it offers to take that back, and stays longer. */
export function toast(message: string, undo?: () => void): void {
  shown.value = { message, undo };
  clearTimeout(timer);
  timer = setTimeout(dismiss, undo ? 10_000 : 4000);
}

function dismiss(): void {
  shown.value = null;
}

export function Toast(): JSX.Element {
  const current = shown.value;
  const takeBack = (): void => {
    dismiss();
    current?.undo?.();
  };
  return (
    <div class="toast" role="status">
      {current && (
        <p>
          <span>{current.message}</span>
          {current.undo && (
            <button type="button" onClick={takeBack}>
              Undo
            </button>
          )}
        </p>
      )}
    </div>
  );
}
