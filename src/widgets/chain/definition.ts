import { downWhenAllNeeded, percentUp } from '#sims/math/availability.ts';
import { allowedFraction } from '#sims/math/decimal.ts';
import { HOUR_MS, YEAR_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatAvailability, formatDowntime, fractionNotices } from '#quantities/downtime-text.ts';
import { runChain, SHOP, type Result } from './model.ts';
import { params } from './params.ts';
import { RUN_MS } from './timing.ts';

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

  run: runChain,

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
