export function isBetween(value: unknown, min: number, max: number): boolean {
  return typeof value === "number" && value >= min && value <= max;
}

export function isWhole(value: unknown, min: number, max: number): boolean {
  return Number.isInteger(value) && isBetween(value, min, max);
}
