import { MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { duration, number, percent, rate, type ValuesOf } from '#contract/params.ts';

export const params = {
  k: number({
    label: 'K',
    hint: 'How many calls the client may send for each one that is accepted.',
    default: 2,
    min: 1,
    max: 1000,
    none: 'no throttle',
    slider: [1, 1.1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 8],
  }),
  cost: percent({
    label: 'Cost of a refusal',
    hint: 'The backend’s work to say no, as a share of the work to serve.',
    default: 15,
    slider: { min: 0, max: 50, step: 1 },
  }),
  load: rate({
    label: 'Demand',
    hint: 'From 20 s on. The backend can serve 100 a second.',
    default: 500,
    min: 1,
    max: 10_000,
    slider: { min: 50, max: 1000, step: 50 },
  }),
  window: duration({
    label: 'Client’s memory',
    default: 2 * MINUTE_MS,
    min: SECOND_MS,
    max: 2 * MINUTE_MS,
    slider: { min: 5 * SECOND_MS, max: 2 * MINUTE_MS, step: 5 * SECOND_MS },
  }),
};

export type Params = ValuesOf<typeof params>;
