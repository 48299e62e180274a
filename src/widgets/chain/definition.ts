import { Random } from '#sims/kernel/random.ts';
import { downWhenAllNeeded, percentUp } from '#sims/math/availability.ts';
import { allowedFraction } from '#sims/math/decimal.ts';
import { HOUR_MS, YEAR_MS } from '#sims/math/time.ts';
import { formatAvailability, formatDowntime, fractionNotices } from '#quantities/downtime-text.ts';
import { count, list, percent, text, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';
import { RUN_MS } from './timing.ts';

const SHOP = ['auth', 'cart', 'inventory', 'payments', 'orders'];
const MOST_SERVICES = 200;
const NINES = { min: 90, max: 99.999, step: 'nines' } as const;

const params = {
  count: count({ label: 'Services', default: 5, min: 1, max: MOST_SERVICES, slider: { min: 1, max: 30, step: 1 } }),
  availability: percent({ label: 'Availability of each', default: 99.9, slider: NINES }),
  clicks: count({
    label: 'Clicks',
    default: 10_000,
    min: 100,
    max: 100_000,
    slider: [200, 500, 1000, 2000, 5000, 10_000, 20_000],
    hint: 'More clicks bring the tally closer to the product.',
  }),
  services: list({
    label: 'Services, each with its own availability',
    hint: 'If any are listed, they replace the count and the availability above.',
    rowName: 'service',
    maxRows: 30,
    fields: {
      name: text({ label: 'Name', default: 'service', maxLength: 40 }),
      availability: percent({ label: 'Availability', default: 99.9 }),
    },
    default: [],
  }),
};

export type Params = ValuesOf<typeof params>;

export interface Result {
  services: { name: string; availability: number }[];
  /** For each click, the service at which it failed, counted from 1; 0 if it got through. */
  fellAt: Uint8Array;
  downFraction: number;
}

function servicesOf(p: Params): Result['services'] {
  if (p.services.length > 0) return [...p.services];
  return Array.from({ length: p.count }, (_, index) => ({
    name: SHOP[index] ?? `no. ${index + 1}`,
    availability: p.availability,
  }));
}

const countAt = ({ fellAt }: Result, place: number): number => fellAt.filter((at) => at === place).length;

export default defineWidget({
  title: 'A chain of dependencies',
  summary:
    'Clicks run through services that they all need, and some fall out at each. The tally closes on the product.',
  version: 1,
  params,
  presets: {
    shop: { title: 'Five services at three nines', params: {} },
    long: { title: 'Twenty services at three nines', params: { count: 20 } },
    uneven: {
      title: 'One weak service among good ones',
      params: { services: SHOP.map((name) => ({ name, availability: name === 'inventory' ? 99 : 99.99 })) },
    },
  },
  assumptions: [
    'A click needs every service, and nothing is retried.',
    'Services fail independently. If their outages overlap, the chain does better than the product, but never better than its worst service.',
    'Each click meets the services at an unrelated moment, as if drawn from a whole year. Real failures come in bunches.',
    'The shop’s own code, and the network, never fail.',
  ],
  random: true,

  run(p, seed): Result {
    const services = servicesOf(p);
    const downs = services.map(({ availability }) => allowedFraction(availability));
    const random = new Random(seed, 'failures');
    const fellAt = Uint8Array.from({ length: p.clicks }, (_, click) => {
      random.at(click);
      return downs.findIndex((down) => random.chance(down)) + 1;
    });
    return { services, fellAt, downFraction: downWhenAllNeeded(downs) };
  },

  finding({ services, downFraction }, p) {
    const each = p.services.length > 0 ? '' : ` at ${formatAvailability(p.availability, 6)}`;
    const chain =
      services.length === 1 ? `One service${each} gives` : `${services.length} services${each}, all needed, give`;
    return `${chain} ${formatAvailability(percentUp(downFraction))}: down for ${formatDowntime(downFraction * YEAR_MS)} a year.`;
  },

  metrics: {
    availability: { label: 'Availability', unit: '%', better: 'higher', value: (r) => percentUp(r.downFraction) },
    hoursPerYear: {
      label: 'Downtime a year',
      unit: 'h',
      better: 'lower',
      value: (r) => (r.downFraction * YEAR_MS) / HOUR_MS,
    },
    tally: {
      label: 'Clicks that got through',
      unit: '%',
      better: 'higher',
      value: (r, p) => (100 * countAt(r, 0)) / p.clicks,
    },
  },

  columns: {
    service: { label: 'Service', unit: 'text' },
    availability: { label: 'By itself', unit: '%' },
    soFar: { label: 'The chain so far', unit: '%' },
    failed: { label: 'Clicks that failed here', unit: 'count' },
  },

  rows(result) {
    let down = 0;
    return result.services.map(({ name, availability }, index) => {
      down = downWhenAllNeeded([down, allowedFraction(availability)]);
      return { service: name, availability, soFar: percentUp(down), failed: countAt(result, index + 1) };
    });
  },

  notices: ({ services }) => fractionNotices(services.map(({ availability }) => availability)),

  playback: () => ({ durationMs: RUN_MS, watchMs: RUN_MS, openAtMs: 0.85 * RUN_MS }),
});
