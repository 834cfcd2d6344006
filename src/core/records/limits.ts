import * as v from "valibot";
import { isDay } from "#core/text/day.ts";

/** The forms and the checks on stored records share these. */
export const MAX_XP = 1_000_000_000;
export const MAX_LEVEL = 100;
export const MAX_NAME_LENGTH = 200;
export const MAX_TEXT_LENGTH = 5000;
export const MAX_CLASSES = 4;
export const MAX_SHARE = 100;
export const MAX_FACTOR = 1000;
export const MAX_BONUS_PERCENT = 1000;
/** A share, rate or coin value that is not zero is at least this. */
export const SMALLEST_FRACTION = 0.0001;

export const isBetween = (value: unknown, min: number, max: number): boolean =>
  typeof value === "number" && value >= min && value <= max;

export const isWhole = (value: unknown, min: number, max: number): boolean =>
  Number.isInteger(value) && isBetween(value, min, max);

export const isShare = (value: unknown): boolean =>
  value === 0 || isBetween(value, SMALLEST_FRACTION, MAX_SHARE);

export const between = (min: number, max: number): v.GenericSchema =>
  v.custom((value) => isBetween(value, min, max), `must be a number from ${min} to ${max}`);

export const whole = (min: number, max: number): v.GenericSchema =>
  v.custom((value) => isWhole(value, min, max), `must be a whole number from ${min} to ${max}`);

export const shareSchema = v.custom(isShare, `must be 0, or from ${SMALLEST_FRACTION} to ${MAX_SHARE}`);
export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
export const textSchema = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
export const daySchema = v.custom(isDay, "must be a date");
