import { DAY_MS, HOUR_MS, MINUTE_MS, WEEK_MS, YEAR_MS } from '#sims/math/time.ts';
import { count, duration, percent, type ValuesOf } from '#contract/params.ts';

const COPIES = { min: 1, max: 15, slider: { min: 1, max: 5, step: 1 } };

export const params = {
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
