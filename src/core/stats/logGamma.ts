/** The logarithm of Γ(x) for x > 0, by Stirling's series, after raising x to where that is exact to 14 places. */
export function logGamma(x: number): number {
  let raised = x;
  let product = 1;
  while (raised < 15) product *= raised++;
  const small = 1 / (raised * raised);
  const series = (1 / 12 - small * (1 / 360 - small * (1 / 1260 - small / 1680))) / raised;
  return (raised - 0.5) * Math.log(raised) - raised + Math.log((2 * Math.PI) ** 0.5 / product) + series;
}
