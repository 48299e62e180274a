import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { choice, count, duration, rate, toggle, type ValuesOf } from '#contract/params.ts';

export const params = {
  peak: rate({
    label: 'Turn back at',
    default: 140,
    min: 1,
    max: 1e9,
    slider: { min: 40, max: 160, step: 5 },
    group: 'Test',
  }),
  climb: duration({
    label: 'Time each way',
    default: 5 * MINUTE_MS,
    min: 30 * SECOND_MS,
    max: 12 * HOUR_MS,
    slider: { min: MINUTE_MS, max: 20 * MINUTE_MS, step: MINUTE_MS },
    group: 'Test',
  }),
  workers: count({
    label: 'Workers',
    default: 8,
    min: 1,
    max: 100_000,
    slider: { min: 1, max: 16, step: 1 },
    group: 'Server',
  }),
  work: duration({
    label: 'Mean work',
    default: 80,
    min: 0.01,
    max: MINUTE_MS,
    slider: { min: 10, max: 500, step: 'log' },
    group: 'Server',
  }),
  queue: choice({
    label: 'Queue',
    options: { fifo: 'Oldest first', deadline: 'Drop expired', bounded: 'Bounded', lifo: 'Newest first' },
    default: 'fifo',
    group: 'Server',
  }),
  limit: count({
    label: 'Queue limit',
    default: 40,
    min: 0,
    max: 1e6,
    slider: { min: 10, max: 200, step: 10 },
    group: 'Server',
    usedWhen: { param: 'queue', is: ['bounded'] },
  }),
  timeout: duration({
    label: 'Timeout',
    default: SECOND_MS,
    min: 1,
    max: 10 * MINUTE_MS,
    slider: { min: 500, max: 30 * SECOND_MS, step: 'log' },
    group: 'Callers',
  }),
  retries: count({
    label: 'Retries',
    default: 3,
    min: 0,
    max: 100,
    slider: { min: 0, max: 4, step: 1 },
    group: 'Callers',
  }),
  budget: toggle({ label: 'Retry budget', hint: 'gRPC’s, with 10 tokens.', default: false, group: 'Callers' }),
};

export type Params = ValuesOf<typeof params>;
