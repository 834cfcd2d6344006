import { describe, expect, test } from "vitest";
import { seededRandom } from "#core/stats/seededRandom.ts";
import { readPips } from "#core/vision/pips/readPips.ts";
import { drawDie, drawSurface, paint, relight } from "#tests/support/vision/drawDice.ts";

const LOOKS = [
  { body: [240, 238, 228], ink: [20, 20, 20] },
  { body: [190, 25, 30], ink: [245, 245, 245] },
  { body: [25, 25, 30], ink: [240, 240, 240] },
  { body: [30, 70, 170], ink: [200, 40, 40] },
  { body: [235, 215, 40], ink: [15, 15, 15] },
];

/** Dice in rows of six, `pitch` pixels apart. */
function throwOf(count, { size = 42, pitch = size + 6, surface = {}, ...look } = {}) {
  const random = seededRandom(count);
  const tray = drawSurface(7 * pitch, (Math.ceil(count / 6) + 1) * pitch, surface);
  const dice = Array.from({ length: count }, (_, index) => ({
    face: ((index + Math.floor(index / 6)) % 6) + 1,
    x: pitch * ((index % 6) + 1),
    y: pitch * (Math.floor(index / 6) + 1),
  }));
  for (const [index, die] of dice.entries()) {
    drawDie(tray, { ...die, ...LOOKS[index % 5], size, marks: "pips", angle: 7 * random(), ...look });
  }
  return { dice, tray: relight(tray, { falloff: 0.3, noise: 3 }) };
}

describe("a tray of pipped dice", { timeout: 60_000 }, () => {
  test.each([
    ["thirty of many colours", 30, {}],
    ["on wood", 12, { surface: { isWooden: true } }],
    ["on dark felt", 6, { surface: { colour: [20, 80, 45] } }],
    ["seen from close by", 6, { size: 120 }],
    ["alike and side by side", 12, { ...LOOKS[1], angle: 0, pitch: 31 }],
    ["a lone 1", 1, {}],
  ])("is read whole: %s", (_, count, look) => {
    const { dice, tray } = throwOf(count, look);
    const found = readPips(tray);
    const foundAt = ({ x, y }) => found.find((die) => Math.hypot(die.x - x, die.y - y) < 2);
    expect(dice.map((die) => foundAt(die)?.face)).toEqual(dice.map(({ face }) => face));
    expect(found).toHaveLength(count);
    for (const { size } of found)
      expect(Math.abs(size / ((look.size ?? 42) * Math.SQRT1_2) - 1)).toBeLessThan(0.2);
  });

  test("a die with a pip hidden by glare is doubtful, not misread", () => {
    const tray = drawDie(drawSurface(120, 120), {
      ...LOOKS[1],
      marks: "pips",
      face: 5,
      x: 60,
      y: 60,
      size: 60,
    });
    paint(tray, () => [255, 255, 255], [62, 44, 80, 53]);
    expect(readPips(tray)).toMatchObject([{ face: undefined, isDoubtful: true }]);
  });

  test("an empty tray, a speck and a picture of no size hold no dice", () => {
    const speck = paint(drawSurface(100, 100), (x, y) => Math.hypot(x - 50, y - 50) < 3 && [0, 0, 0]);
    const wood = relight(drawSurface(200, 200, { isWooden: true }), { noise: 8 });
    expect([wood, speck, drawSurface(0, 0)].map(readPips)).toEqual([[], [], []]);
  });
});
