import { Refusal } from '#sims/kernel/limits.ts';
import { downtimeMs, percentUp } from '#sims/math/availability.ts';
import { allowedFraction, tidy } from '#sims/math/decimal.ts';
import { HOUR_MS, MINUTE_MS, MONTH_MS, YEAR_MS } from '#sims/math/time.ts';
import { formatAvailability, fractionNotices } from '#quantities/downtime-text.ts';
import { formatExact } from '#quantities/format.ts';
import { choice, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';
import { AVAILABILITY, DOWNTIME, LEVELS, PERIOD_NAMES, PERIODS, spellOut, type Period } from './periods.ts';

const params = {
  availability: { ...AVAILABILITY, hidden: true },
  downtime: { ...DOWNTIME, none: 'none', hidden: true, hint: 'When given, the availability is worked out from it.' },
  per: choice<Period>({
    label: 'Period',
    options: { day: 'Day', week: 'Week', month: '30 days', quarter: 'Quarter', year: 'Year' },
    default: 'year',
    hint: 'The period that is drawn, and that a typed downtime falls in.',
  }),
};

export type Params = ValuesOf<typeof params>;

export interface Result {
  availability: number;
  /** The availability as typed, or to as many digits as a typed downtime deserves. */
  written: string;
  downFraction: number;
}

const minutesIn = (periodMs: number) => (result: Result) => tidy((result.downFraction * periodMs) / MINUTE_MS);

export default defineWidget({
  title: 'Nines and downtime',
  summary: 'Type an availability or a downtime and get the other, for any period, drawn to scale.',
  version: 1,
  params,
  presets: {
    year: { title: 'A year at three nines', params: {} },
    month: { title: 'Thirty days at three nines', params: { per: 'month' } },
    outage: { title: 'One outage of an hour in 30 days', params: { downtime: HOUR_MS, per: 'month' } },
  },
  assumptions: [
    'A month is 30 days, a quarter 90 and a year 365. Calculators that use 365.25 days or an average month differ slightly.',
    'The service is either up or down, and every minute counts the same.',
    'Planned maintenance counts as downtime.',
    'Times over a minute are shown to the second, and times over a day to the minute.',
  ],

  run({ availability, downtime, per }): Result {
    if (downtime === Infinity) {
      const written = availability > 99.9999999 ? formatAvailability(availability) : `${formatExact(availability)}%`;
      return { availability, written, downFraction: allowedFraction(availability) };
    }
    const { ms, phrase } = PERIODS[per];
    if (downtime > ms) {
      throw new Refusal(
        `A downtime of ${spellOut(downtime)} ${phrase} is longer than the period. Shorten it, or choose a longer period.`,
      );
    }
    const reached = percentUp(downtime / ms);
    return { availability: reached, written: formatAvailability(reached, 4), downFraction: downtime / ms };
  },

  finding({ written, downFraction }, { downtime, per }) {
    if (downFraction === 0) return '100% leaves no downtime at all: there is no budget for a single failure.';
    const lost = (period: Period): string => `${spellOut(downFraction * PERIODS[period].ms)} ${PERIODS[period].phrase}`;
    if (downtime < Infinity) return `Being down for ${lost(per)} is an availability of ${written}.`;
    return `At ${written}, a service may be down for ${lost(per)}, or ${lost(per === 'month' ? 'year' : 'month')}.`;
  },

  metrics: {
    minutesPerYear: { label: 'Downtime a year', unit: 'min', better: 'lower', value: minutesIn(YEAR_MS) },
    minutesPer30Days: { label: 'Downtime in 30 days', unit: 'min', better: 'lower', value: minutesIn(MONTH_MS) },
    availability: { label: 'Availability', unit: '%', better: 'higher', value: (r) => r.availability },
  },

  columns: {
    availability: { label: 'Availability', unit: '%' },
    ...Object.fromEntries(
      PERIOD_NAMES.map((name) => [`${name}Min`, { label: PERIODS[name].label, unit: 'min' as const }]),
    ),
  },

  rows: (result) =>
    [...new Set([...LEVELS, result.availability])]
      .sort((a, b) => a - b)
      .map((availability) => {
        const minutes = (periodMs: number): number =>
          availability === result.availability
            ? minutesIn(periodMs)(result)
            : tidy(downtimeMs(availability, periodMs) / MINUTE_MS);
        return {
          availability,
          ...Object.fromEntries(PERIOD_NAMES.map((name) => [`${name}Min`, minutes(PERIODS[name].ms)])),
        };
      }),

  notices(_, { availability, downtime }) {
    if (downtime === Infinity) return fractionNotices([availability]);
    return [
      availability !== AVAILABILITY.default &&
        'Both an availability and a downtime are given, and the downtime is used. Type an availability to drop it.',
    ];
  },
});
