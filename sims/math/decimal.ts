/** Removes binary noise from the result of decimal arithmetic: 0.9990000000000001 becomes 0.999. */
export function tidy(value: number): number {
  return Number(value.toPrecision(15));
}

/** 100 − percent, exactly as on paper. Plain subtraction turns 99.9 into 0.09999999999999432. */
function shortfallPercent(percent: number): number {
  return Number((100 - percent).toFixed(12));
}

/** The fraction that a target lets fail: 99.9 gives 0.001. */
export function allowedFraction(targetPercent: number): number {
  return tidy(shortfallPercent(targetPercent) / 100);
}
