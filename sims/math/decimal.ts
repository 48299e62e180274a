/** Removes binary noise from the result of decimal arithmetic: 0.9990000000000001 becomes 0.999. */
export function tidy(value: number): number {
  return Number(value.toPrecision(15));
}

/** The fraction that a target lets fail: 99.9 gives 0.001. */
export function allowedFraction(targetPercent: number): number {
  // Rounded, because plain subtraction turns 99.9 into 0.09999999999999432.
  return tidy(Number((100 - targetPercent).toFixed(12)) / 100);
}
