import { percentUp } from '#sims/math/availability.ts';
import { allowedFraction } from '#sims/math/decimal.ts';

export const MOST_NINES = 99.999;

/** One nine more, and round to two nines after the last. */
export function nextNine(availability: number): number {
  return availability < MOST_NINES ? percentUp(allowedFraction(availability) / 10) : 99;
}
