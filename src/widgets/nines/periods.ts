import { DAY_MS, HOUR_MS, MINUTE_MS, MONTH_MS, SECOND_MS, WEEK_MS, YEAR_MS } from '#sims/math/time.ts';
import { formatDowntime } from '#quantities/downtime-text.ts';
import { duration, percent } from '#contract/params.ts';

export const PERIODS = {
  day: { ms: DAY_MS, label: 'Day', phrase: 'a day' },
  week: { ms: WEEK_MS, label: 'Week', phrase: 'a week' },
  month: { ms: MONTH_MS, label: '30 days', phrase: 'in 30 days' },
  quarter: { ms: 3 * MONTH_MS, label: 'Quarter', phrase: 'a quarter' },
  year: { ms: YEAR_MS, label: 'Year', phrase: 'a year' },
};
export type Period = keyof typeof PERIODS;
export const PERIOD_NAMES = Object.keys(PERIODS) as Period[];

export const LEVELS = [90, 99, 99.5, 99.9, 99.95, 99.99, 99.999, 99.9999];

export const AVAILABILITY = percent({
  label: 'Availability',
  default: 99.9,
  slider: { min: 90, max: 99.9999, step: 'nines' },
});
export const DOWNTIME = duration({ label: 'Downtime', default: Infinity, min: 0, max: YEAR_MS });

/** To the second, to the minute past a day, and in days from two: 8 h 45 min 36 s, 36 h 2 min, 3 days 15 h 36 min. */
export function spellOut(ms: number): string {
  if (ms < MINUTE_MS) return formatDowntime(ms);
  const finestMs = ms < DAY_MS ? SECOND_MS : MINUTE_MS;
  const roundedMs = Math.round(ms / finestMs) * finestMs;
  const days = roundedMs < 2 * DAY_MS ? 0 : Math.floor(roundedMs / DAY_MS);
  const parts: [number, string][] = [
    [days, 'days'],
    [Math.floor((roundedMs - days * DAY_MS) / HOUR_MS), 'h'],
    [Math.floor(roundedMs / MINUTE_MS) % 60, 'min'],
    [(roundedMs / SECOND_MS) % 60, 's'],
  ];
  return parts.flatMap((part) => (part[0] > 0 ? part : [])).join(' ');
}
