import { isShape, type Shape } from "#core/dice/shape.ts";

// A hint in localStorage, which answers at once, so that the faces need not wait for the database.
const KEY = "tallybones.shape";

function recall(): Shape | null {
  try {
    const shape = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return isShape(shape) ? shape : null;
  } catch {
    return null;
  }
}

/** The shape that the pad had on the last visit. */
export const lastShape = recall();

export function keepShape({ sides, marking }: Shape): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ sides, marking }));
  } catch {
    // The next start then waits for the database.
  }
}
