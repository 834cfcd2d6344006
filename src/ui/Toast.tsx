import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const shown = signal<{ message: string; undo?: () => void } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says what just happened. With `undo`, it offers to take that back, and stays longer. */
export function toast(message: string, undo?: () => void): void {
  shown.value = { message, undo };
  clearTimeout(timer);
  timer = setTimeout(dismiss, undo ? 10_000 : 4000);
}

/** For news that nobody asked for, which must not displace what an action said, nor its Undo. */
export function toastIfIdle(message: string): void {
  if (!shown.peek()) toast(message);
}

function dismiss(): void {
  shown.value = null;
}

/** Two buttons of one name could not be told apart, so a screen's own Undo keeps the word. */
function undoLabel(): string {
  const buttons = [...document.querySelectorAll("main button:not(.toast *)")];
  return buttons.some((button) => button.textContent === "Undo") ? "Take back" : "Undo";
}

/** Takes the place of the screen's title, where it covers no control and moves none. */
export function Toast(): JSX.Element {
  // A live region is read out only if it was there before its text.
  const [isLive, setLive] = useState(false);
  useEffect(() => setLive(true), []);
  const current = isLive ? shown.value : null;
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
              {undoLabel()}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
