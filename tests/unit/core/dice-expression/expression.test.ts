import { expect, test } from "vitest";
import { averageOf, findDice, readDice } from "#core/dice-expression/expression.ts";
import { rollDice, rollFace } from "#core/dice-expression/roll.ts";

const drawing =
  (...numbers) =>
  () =>
    numbers.shift();

test.each([
  ["2d6+1", 8],
  ["D20", 10.5],
  ["d%", 50.5],
  ["2d6×100", 700],
  ["1d4+1 x 1,000", 3500],
  ["2d6-1d4", 4.5],
])("%s averages %d", (text, average) => expect(averageOf(readDice(text))).toBe(average));

test.each(["", "d", "0d6", "2d0", "2d6+", "1000d6", "six"])("%j is not dice", (text) => {
  expect(readDice(text)).toBeNull();
});

test("dice are found in prose, but not inside words or across a dash", () => {
  const found = findDice("Takes 2d6+1, drops 3d6gp. Roll 1d6 - 2 goblins. Area 1d2b, word20.");
  expect(found.map(({ text }) => text)).toEqual(["2d6+1", "3d6", "1d6"]);
});

test("a roll adds its faces and its bonus before it multiplies", () => {
  expect(rollDice(readDice("2d6+1×10"), drawing(0, 5))).toEqual({ total: 80, faces: [1, 6] });
});

test("a draw that would favour low faces is thrown away", () => {
  expect(rollFace(6, drawing(2 ** 32 - 4, 2))).toBe(3);
  expect(rollFace(6, drawing(2 ** 32 - 5))).toBe(6);
});
