import { expect, test } from "vitest";
import { lineLabel } from "#ui/charts/lineLabel.ts";

test.each([
  ["The torchbearer", "The torchbearer"],
  ["Ada, Bram", "Ada, Bram"],
  ["Ada of the Long Marches", "Ada of the Long…"],
  ["The thief, The magic-user", "The thief +1"],
  ["Ada of the Long Marches, Bram, Coll", "Ada of the L… +2"],
])("the line of %j is labelled %j", (name, label) => {
  expect(lineLabel(name)).toBe(label);
});
