const DICE = 2000;
const LENGTHS = [1000, 2000, 5000, 10_000];
/** The target for wrong readings. */
const MISREAD_SHARE = 0.002;

/** What a fair die would seem to roll. A question is taken to be answered rightly. */
function seemingChances(sides, readings) {
  const chances = Array(sides).fill(0);
  for (const { face, read } of readings) {
    chances[(read ?? face) - 1] += 1 / sides / readings.filter((other) => other.face === face).length;
  }
  return chances;
}

/** Every mistake takes the same face for the same other face, which looks most like bias. */
function worstChances(sides) {
  return Array.from(
    { length: sides },
    (_, index) => 1 / sides + ([MISREAD_SHARE, -MISREAD_SHARE][index] ?? 0),
  );
}

/** Watches fair dice with the product's verdict after every roll, and counts those ever called biased. */
export function benchAccusations(product, dice) {
  const misread = dice.filter(({ readings }) => readings.some(({ face, read }) => (read ?? face) !== face));
  const cases = [
    ...[6, 20].flatMap((sides) => [
      [`d${sides}, no mistakes`, Array(sides).fill(1 / sides)],
      [`d${sides}, ${100 * MISREAD_SHARE}% misread one way`, worstChances(sides)],
    ]),
    ...misread.map(({ file, sides, readings }) => [`${file}, as measured`, seemingChances(sides, readings)]),
  ];
  console.log(`Of ${DICE} fair dice, those called biased within ${LENGTHS.join(", ")} rolls:`);
  for (const [title, chances] of cases) {
    const random = product.seededRandom(3);
    const flaggedAt = Array.from({ length: DICE }, () => {
      const rolls = product.simulateRolls(chances, LENGTHS.at(-1), random);
      return (
        product.firstFlaggedAt(chances.length, [product.blockOfRolls(chances.length, rolls)]) ?? Infinity
      );
    });
    const shares = LENGTHS.map((length) => (100 * flaggedAt.filter((at) => at <= length).length) / DICE);
    console.log(`  ${title}: ${shares.map((share) => `${share.toFixed(1)}%`).join(", ")}`);
  }
  console.log(`The app asks for a review past ${product.TRUSTED_CAMERA_ROLLS} camera rolls.`);
}
