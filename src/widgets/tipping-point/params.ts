import { MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { choice, count, duration, inGroup, percent, rate, type ValuesOf } from '#contract/params.ts';
import { QUEUES } from '#topics/overload.ts';

const { fifo, ...defendedQueues } = QUEUES;

export const params = {
  ...inGroup('The run shown', {
    load: percent({
      label: 'Normal load',
      hint: 'Of capacity, in the run shown beside the map.',
      default: 70,
      min: 1,
      slider: { min: 5, max: 95, step: 5 },
    }),
    burst: percent({
      label: 'Burst, on top',
      hint: 'Of capacity, added to the normal load.',
      default: 80,
      max: 1000,
      slider: { min: 10, max: 150, step: 10 },
    }),
  }),
  ...inGroup('The map', {
    defence: choice({
      label: 'Defence',
      options: { none: 'None', budget: 'Retry budget', ...defendedQueues },
      default: 'none',
    }),
    retries: count({ label: 'Retries', default: 1, min: 0, max: 20, slider: { min: 0, max: 4, step: 1 } }),
    length: duration({
      label: 'Length of the burst',
      default: 10 * SECOND_MS,
      min: SECOND_MS,
      max: 5 * MINUTE_MS,
      slider: { min: 2 * SECOND_MS, max: 30 * SECOND_MS, step: SECOND_MS },
    }),
    timeout: duration({
      label: 'Timeout',
      default: SECOND_MS,
      min: 100,
      max: 5 * SECOND_MS,
      slider: { min: 500, max: 5 * SECOND_MS, step: 250 },
    }),
    capacity: rate({ label: 'Capacity', default: 100, min: 50, max: 1000, slider: { min: 50, max: 300, step: 50 } }),
    workers: count({ label: 'Workers, same capacity', default: 1, min: 1, max: 64, slider: [1, 2, 4, 8, 16] }),
  }),
};

export type Params = ValuesOf<typeof params>;
