import { HOUR_MS, MINUTE_MS } from '#sims/math/time.ts';
import { choice, count, duration, inGroup, percent, rate, toggle, type ValuesOf } from '#contract/params.ts';

const ATTEMPTS = { min: 0, max: 20, slider: { min: 0, max: 11, step: 1 } };

export const params = {
  ...inGroup('Client', {
    timeout: duration({
      label: 'Timeout',
      default: 2 * MINUTE_MS,
      none: 'none',
      min: 25,
      max: HOUR_MS,
      slider: [100, 250, 500, 1000, 2000, 5000, 10_000, 30_000, 60_000, 120_000, 300_000],
    }),
    retries: count({ ...ATTEMPTS, label: 'Retries', default: 10 }),
    base: duration({ label: 'First wait', default: 50, min: 1, max: MINUTE_MS, slider: [10, 25, 50, 100, 250, 500] }),
    jitter: toggle({ label: 'Jitter', hint: 'Each wait is a random part of its ceiling.', default: true }),
  }),
  ...inGroup('Network', {
    stalls: count({ ...ATTEMPTS, label: 'Bad attempts in a row', default: 2 }),
    fault: choice({
      label: 'A bad attempt',
      options: { silent: 'Hears nothing', errors: 'Fails at once' },
      default: 'silent',
    }),
    share: percent({
      label: 'Unlucky updates',
      hint: 'The default leaves the reported 511 of 60,000 missing.',
      default: 0.852,
      slider: [0.00001, 0.001, 0.01, 0.1, 0.5, 0.852, 2, 5],
    }),
  }),
  ...inGroup('Test', {
    updates: count({ label: 'Updates', default: 60_000, min: 1, max: 1e6, slider: [6000, 60_000, 120_000] }),
    rate: rate({ label: 'Rate', default: 3000, min: 1, max: 1e6, slider: [300, 1000, 3000, 10_000] }),
  }),
  show: choice({ label: 'Show', options: { counter: 'The counter', call: 'One call', both: 'Both' }, default: 'both' }),
};

export type Params = ValuesOf<typeof params>;
