import { deviceValue, isString } from "#data/index.ts";

/** The address of the adventure being run, or "". The shell links to it from every screen, so this file stays small. */
export const openAdventureAddress = deviceValue(
  "adventures.open",
  "",
  (value) => isString(value) && value.startsWith("#/"),
);
