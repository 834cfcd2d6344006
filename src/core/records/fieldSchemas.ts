import * as v from "valibot";
import { isBetween, isWhole } from "#core/numbers/isBetween.ts";
import { isDay } from "#core/text/day.ts";

/** The forms and the checks on stored records share these. */
export const MAX_NAME_LENGTH = 200;
export const MAX_TEXT_LENGTH = 5000;
export const between = (min: number, max: number): v.GenericSchema =>
  v.custom((value) => isBetween(value, min, max), `must be a number from ${min} to ${max}`);

export const whole = (min: number, max: number): v.GenericSchema =>
  v.custom((value) => isWhole(value, min, max), `must be a whole number from ${min} to ${max}`);

export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
export const textSchema = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
export const daySchema = v.custom(isDay, "must be a date");
