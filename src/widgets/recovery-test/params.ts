import { MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { choice, count, duration, number, percent, toggle, type ValuesOf } from '#contract/params.ts';

const STEP = { default: false, group: 'Steps', hidden: true };

export const params = {
  sli: toggle({ ...STEP, label: 'An SLI that counts late answers' }),
  alerts: toggle({ ...STEP, label: 'Burn-rate alerts' }),
  timeouts: toggle({ ...STEP, label: 'Timeouts and deadlines' }),
  retries: toggle({ ...STEP, label: 'Retries at one layer' }),
  queues: toggle({ ...STEP, label: 'Bounded queues' }),
  proxy: toggle({ ...STEP, label: 'A limit in the proxy' }),
  day: choice({
    label: 'The bad day',
    options: { sale: 'A sale', slow: 'Payments slows', hung: 'A few calls hang' },
    default: 'sale',
    group: 'Trouble',
  }),
  length: duration({
    label: 'Trouble lasts',
    default: MINUTE_MS,
    min: SECOND_MS,
    max: 5 * MINUTE_MS,
    slider: { min: 10 * SECOND_MS, max: 3 * MINUTE_MS, step: 10 * SECOND_MS },
    group: 'Trouble',
  }),
  burst: number({
    label: 'Traffic in the sale',
    unit: '×',
    default: 3,
    min: 1,
    max: 10,
    slider: { min: 1, max: 5, step: 0.25 },
    group: 'Trouble',
    usedWhen: { param: 'day', is: ['sale'] },
  }),
  retryErrors: toggle({
    label: 'The browser retries errors too',
    default: false,
    group: 'Settings',
    usedWhen: { param: 'retries', is: [false] },
  }),
  limit: count({
    label: 'Queue limit',
    default: 30,
    min: 0,
    max: 1e6,
    slider: { min: 1, max: 1000, step: 'log' },
    group: 'Settings',
    usedWhen: { param: 'queues', is: [true] },
  }),
  slo: percent({
    label: 'Target',
    default: 99.9,
    slider: { min: 99, max: 99.99, step: 'nines' },
    group: 'Settings',
  }),
};

export type Params = ValuesOf<typeof params>;
