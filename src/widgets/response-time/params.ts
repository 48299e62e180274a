import { DAY_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { count, duration, percent, toggle, type ValuesOf } from '#contract/params.ts';

const STEP = {
  min: 0,
  max: DAY_MS,
  slider: { min: 10 * SECOND_MS, max: 60 * MINUTE_MS, step: 'log' },
  group: 'The response',
} as const;
const BY_HAND = { ...STEP, usedWhen: { param: 'automatic', is: [false] } };

export const params = {
  slo: percent({ label: 'Target', default: 99.9, slider: { min: 99, max: 99.999, step: 'nines' } }),
  incidents: count({
    label: 'Incidents in 30 days',
    default: 1,
    min: 1,
    max: 1000,
    slider: { min: 1, max: 10, step: 1 },
  }),
  exposure: percent({
    label: 'Customers hit',
    default: 100,
    min: 0.01,
    slider: [1, 2, 5, 10, 20, 50, 100],
    hint: 'A gradual rollout shows a bad release to only some of them.',
  }),
  automatic: toggle({ label: 'Roll back automatically', default: false }),
  detect: duration({ ...STEP, label: 'Detect', default: 5 * MINUTE_MS }),
  wake: duration({ ...BY_HAND, label: 'Wake', default: 5 * MINUTE_MS }),
  login: duration({ ...BY_HAND, label: 'Log in', default: 5 * MINUTE_MS }),
  fix: duration({ ...BY_HAND, label: 'Fix', default: 15 * MINUTE_MS }),
  rollback: duration({
    ...STEP,
    label: 'Automatic rollback',
    default: MINUTE_MS,
    usedWhen: { param: 'automatic', is: [true] },
  }),
};

export type Params = ValuesOf<typeof params>;
