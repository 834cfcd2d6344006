import { deviceValue, isString } from "#data/index.ts";

/** The address of the adventure last open on this device, or "". */
export const openAdventureAddress = deviceValue(
  "adventures.open",
  "",
  (value) => isString(value) && value.startsWith("#/"),
);
