import { render } from "preact";
import { Sheet } from "./Sheet.tsx";

/**
 * Asks for one more tap and runs `act` inside it, for what a browser grants only during a tap. Gives undefined if
 * the user closes the sheet instead.
 */
export function inFreshTap<T>(title: string, label: string, act: () => Promise<T>): Promise<T | undefined> {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const close = (result?: Promise<T>): void => {
      resolve(result);
      render(null, host);
      host.remove();
    };
    render(
      <Sheet title={title} onClose={() => close()}>
        <button type="button" class="primary" onClick={() => close(act())}>
          {label}
        </button>
      </Sheet>,
      host,
    );
  });
}
