import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { choice, duration, type DurationParam, type ValuesOf } from '#contract/params.ts';
import { HOPS } from './hops.ts';

const seconds = (label: string, defaultS: number, group: string): DurationParam =>
  duration({
    label,
    default: defaultS * SECOND_MS,
    min: 1,
    max: HOUR_MS,
    slider: { min: SECOND_MS, max: MINUTE_MS, step: SECOND_MS },
    group,
  });

export const params = {
  mode: choice({
    label: 'Each service uses',
    hint: 'A deadline is passed on and checked before each call. The last choice also stops work in progress.',
    options: { separate: 'A timeout', deadline: 'A deadline', cancel: 'A hard stop' },
    default: 'separate',
    group: 'Limits',
  }),
  ignoredBy: choice({
    label: 'Deadline ignored by',
    options: { nobody: 'Nobody', frontend: 'Frontend', backend: 'Backend', payments: 'Payments' },
    default: 'nobody',
    usedWhen: { param: 'mode', is: ['deadline', 'cancel'] },
    group: 'Limits',
  }),
  patience: seconds('The browser waits', 30, 'Limits'),
  timeout: seconds('Timeout at each hop', 30, 'Limits'),
  frontend: seconds(HOPS.frontend, 7, 'Work'),
  backend: seconds(HOPS.backend, 26, 'Work'),
  payments: seconds(HOPS.payments, 8, 'Work'),
  orders: seconds(HOPS.orders, 6, 'Work'),
};

export type Params = ValuesOf<typeof params>;
