import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { choice, count, duration, inGroup, rate, toggle, type ValuesOf } from '#contract/params.ts';
import { queueLimit, QUEUES } from '#topics/overload.ts';

export const params = {
  ...inGroup('Test', {
    peak: rate({ label: 'Turn back at', default: 140, min: 1, max: 1e9, slider: { min: 40, max: 160, step: 5 } }),
    climb: duration({
      label: 'Time each way',
      default: 5 * MINUTE_MS,
      min: 30 * SECOND_MS,
      max: 12 * HOUR_MS,
      slider: { min: MINUTE_MS, max: 20 * MINUTE_MS, step: MINUTE_MS },
    }),
  }),
  ...inGroup('Server', {
    workers: count({ label: 'Workers', default: 8, min: 1, max: 100_000, slider: { min: 1, max: 16, step: 1 } }),
    work: duration({
      label: 'Mean work',
      default: 80,
      min: 0.01,
      max: MINUTE_MS,
      slider: { min: 10, max: 500, step: 'log' },
    }),
    queue: choice({ label: 'Queue', options: QUEUES, default: 'fifo' }),
    limit: queueLimit(40, { min: 10, max: 200, step: 10 }),
  }),
  ...inGroup('Callers', {
    timeout: duration({
      label: 'Timeout',
      default: SECOND_MS,
      min: 1,
      max: 10 * MINUTE_MS,
      slider: { min: 500, max: 30 * SECOND_MS, step: 'log' },
    }),
    retries: count({ label: 'Retries', default: 3, min: 0, max: 100, slider: { min: 0, max: 4, step: 1 } }),
    budget: toggle({ label: 'Retry budget', hint: 'gRPC’s, with 10 tokens.', default: false }),
  }),
};

export type Params = ValuesOf<typeof params>;
