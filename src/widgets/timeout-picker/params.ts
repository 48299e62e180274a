import { DAY_MS, SECOND_MS } from '#sims/math/time.ts';
import { choice, count, duration, rate, type ValuesOf } from '#contract/params.ts';
import { LATENCY_CHOICES } from '#importers/choices.ts';

export const params = {
  timeout: duration({
    label: 'Timeout',
    default: SECOND_MS,
    min: 0.01,
    max: DAY_MS,
    slider: { min: 10, max: 30 * SECOND_MS, step: 'log' },
  }),
  rate: rate({ label: 'Calls', default: 500, min: 0.001, max: 1e9, slider: { min: 1, max: 10_000, step: 'log' } }),
  threads: count({ label: 'Threads', default: 200, min: 1, max: 1e7, slider: { min: 4, max: 2000, step: 'log' } }),
  sample: choice({
    label: 'Sample',
    hint: '20,000 invented calls, shown until you give a file.',
    options: { usual: 'A usual day', sale: 'Sale day' },
    default: 'usual',
  }),
  ...LATENCY_CHOICES,
};

export type Params = ValuesOf<typeof params>;
