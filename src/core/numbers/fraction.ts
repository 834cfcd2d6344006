/** An exact ratio. The denominator is positive. */
export type Fraction = readonly [numerator: bigint, denominator: bigint];

export type Rounding = "down" | "nearest" | "up";

/** A few units in a double's last place: enough to forgive the noise in 0.1 + 0.2. */
const TOLERANCE = 2 ** -50;

/** The simplest ratio that a number stands for, by continued fractions: 0.1 is 1/10, and 1/3 is a third again. */
export function toFraction(value: number): Fraction {
  if (Number.isInteger(value)) return [BigInt(value), 1n];
  let [top, bottom] = [BigInt(Math.round(Math.abs(value) * 2 ** 100)), 2n ** 100n];
  let [numerator, denominator, lastNumerator, lastDenominator] = [1n, 0n, 0n, 1n];
  do {
    const whole = top / bottom;
    [top, bottom] = [bottom, top % bottom];
    [numerator, lastNumerator] = [whole * numerator + lastNumerator, numerator];
    [denominator, lastDenominator] = [whole * denominator + lastDenominator, denominator];
  } while (
    bottom > 0n &&
    Math.abs(Number(numerator) / Number(denominator) / Math.abs(value) - 1) > TOLERANCE
  );
  return [value < 0 ? -numerator : numerator, denominator];
}

export function plus(a: Fraction, b: Fraction): Fraction {
  return a[1] === b[1] ? [a[0] + b[0], a[1]] : [a[0] * b[1] + b[0] * a[1], a[1] * b[1]];
}

export function times(a: Fraction, b: Fraction): Fraction {
  return [a[0] * b[0], a[1] * b[1]];
}

/** The divisor must be above zero. */
export function over(a: Fraction, divisor: Fraction): Fraction {
  return [a[0] * divisor[1], a[1] * divisor[0]];
}

export function toNumber([numerator, denominator]: Fraction): number {
  return Number((numerator << 64n) / denominator) / 2 ** 64;
}

/** For ratios of zero or more. To the nearest, a half goes up. */
export function round([numerator, denominator]: Fraction, rounding: Rounding): number {
  const nudge = rounding === "down" ? 0n : rounding === "up" ? denominator - 1n : denominator / 2n;
  return Number((numerator + nudge) / denominator);
}

/** A sum or product of typed decimals without the noise of doubles: 0.1 × 3 is 0.3. */
export function withoutFloatNoise(value: number): number {
  return Number(value.toPrecision(14));
}
