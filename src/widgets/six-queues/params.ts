import { SECOND_MS } from '#sims/math/time.ts';
import { count, duration, rate, type ValuesOf } from '#contract/params.ts';

export const params = {
  workers: count({
    label: 'Workers, same capacity',
    hint: 'More workers, each slower, so that together they still finish 100 a second.',
    default: 1,
    min: 1,
    max: 64,
    slider: [1, 2, 3, 4, 6, 8, 12, 16],
  }),
  load: rate({ label: 'Normal load', default: 80, min: 1, max: 1000, slider: { min: 10, max: 95, step: 5 } }),
  burst: rate({ label: 'Burst', default: 150, min: 0, max: 10_000, slider: { min: 100, max: 300, step: 10 } }),
  retries: count({ label: 'Retries', default: 3, min: 1, max: 20, slider: { min: 1, max: 5, step: 1 } }),
  timeout: duration({
    label: 'Timeout',
    default: SECOND_MS,
    min: 10,
    max: 60 * SECOND_MS,
    slider: { min: 200, max: 10 * SECOND_MS, step: 'log' },
  }),
  limit: count({ label: 'Queue limit', default: 50, min: 0, max: 1e6, slider: { min: 5, max: 1000, step: 'log' } }),
  runs: count({ label: 'Runs', default: 7, min: 1, max: 99, slider: { min: 1, max: 21, step: 2 } }),
};

export type Params = ValuesOf<typeof params>;
