import { Refusal } from '#sims/kernel/limits.ts';
import { percentUp, replicatedDowntime, type DowntimeCauses } from '#sims/math/availability.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, WEEK_MS, YEAR_MS } from '#sims/math/time.ts';
import { formatAvailability, formatDowntime, fractionNotices } from '#quantities/downtime-text.ts';
import { count, duration, percent, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';
import { sampleYear, totalMs, type Year } from './sample-year.ts';

const COPIES = { min: 1, max: 15, slider: { min: 1, max: 5, step: 1 } };

const params = {
  copies: count({ ...COPIES, label: 'Copies', default: 2 }),
  needed: count({ ...COPIES, label: 'Needed', default: 1, hint: 'How many copies must be up.' }),
  availability: percent({ label: 'Each copy', default: 99, slider: { min: 80, max: 99.99, step: 'nines' } }),
  shared: percent({
    label: 'Shared downtime',
    default: 0,
    slider: [0, 1, 2, 5, 10, 20, 30, 50, 75, 100],
    hint: 'The part of each copy’s downtime that hits all of them at once.',
  }),
  failover: percent({
    label: 'Failover works',
    default: 100,
    slider: [0, 25, 50, 70, 80, 90, 95, 99, 100],
    hint: 'How often traffic really moves to a spare when a serving copy fails.',
  }),
  outage: duration({
    label: 'One outage',
    default: 6 * HOUR_MS,
    min: 30 * MINUTE_MS,
    max: WEEK_MS,
    slider: { min: HOUR_MS, max: 2 * DAY_MS, step: 'log' },
    hint: 'It changes the year that is drawn, and leaves the availability as it is.',
  }),
  closeUp: duration({
    label: 'Middle of the close-up',
    default: Infinity,
    min: 0,
    max: YEAR_MS,
    none: 'the worst outage',
    hidden: true,
  }),
};

export type Params = ValuesOf<typeof params>;

export interface Result {
  year: Year;
  causes: DowntimeCauses;
  downFraction: number;
  /** With nothing shared, and a failover that always works. */
  idealFraction: number;
}

const hours = (ms: number): number => ms / HOUR_MS;

export default defineWidget({
  title: 'Copies that fail together',
  summary:
    'A year of outages on each copy of a service. Spares multiply the nines until the copies share a cause of failure.',
  version: 1,
  params,
  presets: {
    pair: { title: 'Two independent copies', params: {} },
    shared: { title: 'A fifth of the downtime is shared', params: { shared: 20 } },
    failover: { title: 'A failover that works four times in five', params: { failover: 80 } },
    quorum: { title: 'Two of three', params: { copies: 3, needed: 2 } },
  },
  assumptions: [
    'Shared outages take every copy down at once. Outside them copies fail independently, and each keeps its stated availability overall.',
    'The first copies serve and the rest are spares. A failover is instant when it works; when it does not, the service is down until that copy is back.',
    'The copies that are left can carry all the traffic.',
    'The availability is the exact long-run figure. The year that is drawn is one sample, and its outages are widened so that they can be seen.',
  ],
  random: true,

  run(p, seed): Result {
    if (p.needed > p.copies) {
      throw new Refusal(
        `The service needs ${p.needed} copies and has only ${p.copies}. Raise “Copies”, or lower “Needed”.`,
      );
    }
    const causes = replicatedDowntime(p);
    return {
      year: sampleYear(p, p.outage, seed),
      causes,
      downFraction: Math.min(1, causes.shared + causes.failover + causes.chance),
      idealFraction: replicatedDowntime({ ...p, shared: 0, failover: 100 }).chance,
    };
  },

  finding({ downFraction, idealFraction }, { copies, needed, availability }) {
    const each = formatAvailability(availability, 6);
    const quorum = needed > 1 ? `, ${needed} needed,` : '';
    const setting = copies === 1 ? `One copy at ${each} gives` : `${copies} copies at ${each}${quorum} give`;
    const reached = `${setting} ${formatAvailability(percentUp(downFraction))}`;
    return downFraction > 1.05 * idealFraction
      ? `${reached}. Independent, with perfect failover, they would give ${formatAvailability(percentUp(idealFraction))}.`
      : `${reached}: down for ${formatDowntime(downFraction * YEAR_MS)} in an average year.`;
  },

  metrics: {
    availability: { label: 'Availability', unit: '%', better: 'higher', value: (r) => percentUp(r.downFraction) },
    hoursPerYear: {
      label: 'Downtime in an average year',
      unit: 'h',
      better: 'lower',
      value: (r) => hours(r.downFraction * YEAR_MS),
    },
    hoursThisYear: {
      label: 'Downtime in the year drawn',
      unit: 'h',
      better: 'lower',
      value: (r) => hours(totalMs(r.year.service)),
    },
  },

  columns: {
    of: { label: 'In the year drawn', unit: 'text' },
    outages: { label: 'Outages', unit: 'count' },
    hours: { label: 'Downtime', unit: 'h' },
  },

  rows: ({ year }) =>
    [
      ...year.copies.map((outages, copy) => [`copy ${copy + 1} by itself`, outages] as const),
      ['shared', year.shared] as const,
      ['service', year.service] as const,
    ].map(([of, outages]) => ({ of, outages: outages.length, hours: hours(totalMs(outages)) })),

  notices: (_, p) => fractionNotices([p.availability]),
});
