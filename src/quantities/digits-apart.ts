const MOST_DIGITS = 12;

/**
 * The fewest significant digits, from `least`, at which `value` is written on its true side of each limit.
 * Rounding would otherwise give "99.9% misses an SLO of 99.9%".
 */
export function digitsApart(
  value: number,
  limits: readonly number[],
  format: (value: number, digits: number) => string,
  least: number,
): number {
  const isConfused = (digits: number): boolean =>
    limits.some((limit) => limit !== value && format(limit, digits) === format(value, digits));
  let digits = least;
  while (digits < MOST_DIGITS && isConfused(digits)) digits++;
  return digits;
}
