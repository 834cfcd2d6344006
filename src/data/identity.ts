import { createClock } from "#core/records/stamp.ts";

/** Built on getRandomValues, since plain HTTP has no randomUUID. */
function randomDigits(length: number): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (number) =>
    (number % 36).toString(36),
  ).join("");
}

/** A random id. It starts with the time only so that the database keeps records nearly in order. */
export function newId(): string {
  return Math.abs(Date.now()).toString(36) + randomDigits(10);
}

/** Each page load is a writer of its own. */
export const writer = randomDigits(10);

export const clock = createClock(writer, () => Date.now());
