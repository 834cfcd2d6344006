// What is written on drawn dice. A mark is a test of whether there is ink at (x, y), each from about −1 to 1.

/** Strokes as digit pairs: x from 0 to 4, y from 0 to 8. The 9 is the 6 upside down, as on real dice. */
const DIGITS = [
  "10 30 42 46 38 18 06 02 10",
  "11 20 28",
  "01 10 30 41 43 08 48",
  "00 40 23 44 47 38 18 07",
  "38 30 06 46",
  "40 00 03 33 45 47 38 08",
  "30 11 04 07 18 38 47 45 34 04",
  "00 40 18",
  "14 02 01 10 30 41 42 34 14 05 07 18 38 47 45 34",
  "18 37 44 41 30 10 01 03 14 44",
];
const SYMBOLS = [
  "04 44,20 28",
  "20 48 08 20",
  "01 41 47 07 01",
  "00 40 08 48 00",
  "28 20,02 20 42",
  "00 08 48,04 24",
  "20 44 28 04 20,24 24",
  "00 03 43 40,20 28",
];
const PIPS = ["11", "00 22", "00 11 22", "00 02 20 22", "00 02 11 20 22", "00 01 02 20 21 22"];

function segmentsOf(strokes, shift, widen) {
  return strokes.split(",").flatMap((stroke) => {
    const points = stroke.split(" ").map(([x, y]) => [shift + (x - 2) * widen, (y - 4) * 0.2]);
    return points.slice(1).map((point, index) => [...points[index], ...point]);
  });
}

const inkAlong = (segments, width) => (x, y) =>
  Math.abs(x) < 1.3 &&
  Math.abs(y) < 1.3 &&
  segments.some(([x0, y0, x1, y1]) => {
    const along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2 || 1);
    const share = Math.max(0, Math.min(1, along));
    return (x - x0 - share * (x1 - x0)) ** 2 + (y - y0 - share * (y1 - y0)) ** 2 < width ** 2;
  });

export const MARKS = {
  numerals(face, sides) {
    const digits = [...String(face)];
    const segments = digits.flatMap((digit, place) =>
      segmentsOf(DIGITS[digit], 1.1 * (place - (digits.length - 1) / 2), 0.19),
    );
    if (sides >= 9 && (face === 6 || face === 9)) segments.push([-0.3, 1.15, 0.3, 1.15]);
    return inkAlong(segments, 0.13);
  },
  /** Up to eight faces. */
  symbols: (face) => inkAlong(segmentsOf(SYMBOLS[face - 1], 0, 0.35), 0.13),
  pips(face) {
    const dots = PIPS[face - 1].split(" ").map(([x, y]) => [0.9 * (x - 1), 0.9 * (y - 1)]);
    return inkAlong(
      dots.map((dot) => [...dot, ...dot]),
      0.31,
    );
  },
};
