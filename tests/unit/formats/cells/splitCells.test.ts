import { expect, test } from "vitest";
import { splitCells } from "#formats/cells/splitCells.ts";

test.each(["\t", ";", "|", ","])("cells parted by %j keep their lines and their quoted commas", (mark) => {
  expect(splitCells(`Name${mark}XP\r\n\r\n"Bold, the"${mark} 1200\r\n`)).toEqual([
    { line: 1, cells: ["Name", "XP"] },
    { line: 3, cells: ["Bold, the", "1200"] },
  ]);
});

test("without a delimiter, each line is one cell", () => {
  expect(splitCells("Old fighter\nThief").map(({ cells }) => cells)).toEqual([["Old fighter"], ["Thief"]]);
});
