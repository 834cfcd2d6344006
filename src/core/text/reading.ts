/** What was read from a user's input, or a sentence that says why it could not be. */
export type Reading<T> = { ok: true; value: T } | { ok: false; message: string };

export function accept<T>(value: T): Reading<T> {
  return { ok: true, value };
}

export function refuse(message: string): Reading<never> {
  return { ok: false, message };
}
