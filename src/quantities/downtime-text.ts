// Wording for results that may have any number of nines.
import { formatDuration, formatExact, formatPercent } from './format.ts';

const MOST_NINES = 99.9999999;

export function formatAvailability(percent: number, digits?: number): string {
  if (percent > MOST_NINES && percent < 100) return `over ${MOST_NINES}%`;
  return percent > 0 && percent < 0.001 ? 'under 0.001%' : formatPercent(percent, digits);
}

export function formatDowntime(ms: number): string {
  return ms > 0 && ms < 1 ? 'under 1 ms' : formatDuration(ms);
}

/** A warning for the first of these availabilities that looks like a fraction typed as a percentage. */
export function fractionNotices(percents: readonly number[]): string[] {
  const suspect = percents.find((percent) => percent > 0 && percent <= 1);
  if (suspect === undefined) return [];
  return [
    `Availability is in percent, so this is ${formatExact(suspect)}%. If you meant a fraction, type ${formatExact(suspect * 100)}%.`,
  ];
}
