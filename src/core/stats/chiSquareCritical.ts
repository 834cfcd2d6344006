import { bisect } from "./bisect.ts";
import { chiSquareTail } from "./chiSquareTail.ts";

/** The value that χ² exceeds by chance 5% of the time. */
export function chiSquareCritical(freedom: number): number {
  return bisect(0, 2 * freedom + 10, (value) => chiSquareTail(value, freedom) > 0.05);
}
