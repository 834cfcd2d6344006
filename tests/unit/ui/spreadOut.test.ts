import { expect, test } from "vitest";
import { spreadOut } from "#ui/charts/spreadOut.ts";

test("labels that would overprint are moved apart in order, and others stay", () => {
  expect(spreadOut([52, 50, 100, 51], 10, 0, 200)).toEqual([70, 50, 100, 60]);
});

test("labels stay between the ends", () => {
  expect(spreadOut([-5, 99, 100], 10, 0, 100)).toEqual([0, 90, 100]);
});
