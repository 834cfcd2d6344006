/** The value that this share of the values lie below. */
export function quantile(values: readonly number[], share: number): number {
  return new Float64Array(values).sort()[Math.round(share * (values.length - 1))] ?? 0;
}
