import { percentUp } from '#sims/math/availability.ts';
import { HOUR_MS, YEAR_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatAvailability, formatDowntime, fractionNotices } from '#quantities/downtime-text.ts';
import { runReplicas, totalMs } from './model.ts';
import { params } from './params.ts';

const hours = (ms: number): number => ms / HOUR_MS;
const DOWNTIME = { unit: 'h', better: 'lower' } as const;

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

  run: runReplicas,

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
    hoursPerYear: { label: 'Downtime in an average year', ...DOWNTIME, value: (r) => hours(r.downFraction * YEAR_MS) },
    hoursThisYear: { label: 'Downtime in the year drawn', ...DOWNTIME, value: (r) => hours(totalMs(r.year.service)) },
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
