// What is dragged lands on two significant figures, so that fields and links stay readable.

export function roundNumber(value: number): number {
  return Number(value.toPrecision(2));
}

/** In the largest of days, hours, minutes and seconds that fits it at least twice. */
export function roundDuration(ms: number): number {
  const unitMs = [86_400_000, 3_600_000, 60_000].find((unit) => ms >= 2 * unit) ?? 1000;
  return Math.round(roundNumber(ms / unitMs) * unitMs);
}
