import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { choice, count, duration, inGroup, percent, toggle, type ValuesOf } from '#contract/params.ts';
import { GIVE_UP_MS, THRESHOLDS } from './schedule.ts';

const TARGET = { slider: { min: 95, max: 99.99, step: 'nines' }, group: 'The promise' } as const;
const DAY = 'The day';
const LENGTH = { min: 0, max: 10 * HOUR_MS, group: DAY };

export const params = {
  ...inGroup('What counts', {
    threshold: duration({ label: 'Good within', default: 300, min: 1, max: GIVE_UP_MS - 1, slider: THRESHOLDS }),
    clientErrors: choice({
      label: '4xx answers',
      options: { invalid: 'Left out', good: 'Good', bad: 'Bad' },
      default: 'invalid',
    }),
    probes: toggle({ label: 'Count health checks as requests', default: false }),
  }),
  slo: percent({ ...TARGET, label: 'SLO', default: 99.9 }),
  sla: percent({ ...TARGET, label: 'SLA', default: 99.5 }),
  requests: count({
    label: 'Requests',
    default: 20_000,
    min: 1,
    max: 1e6,
    slider: [1000, 5000, 20_000, 50_000],
    group: DAY,
  }),
  errors: percent({ label: 'Normal 5xx', default: 0.03, slider: [0, 0.01, 0.03, 0.1, 0.3, 1], group: DAY }),
  mistakes: percent({ label: 'Callers’ mistakes (4xx)', default: 1, slider: [0, 0.5, 1, 2, 5, 10, 20], group: DAY }),
  slowFor: duration({
    ...LENGTH,
    label: 'Slow spell',
    default: HOUR_MS,
    slider: { min: 0, max: 6 * HOUR_MS, step: HOUR_MS / 2 },
  }),
  timeouts: percent({ label: 'Timeouts in the spell', default: 5, slider: [0, 1, 2, 5, 10, 20, 50, 100], group: DAY }),
  downFor: duration({
    ...LENGTH,
    label: 'Full outage',
    default: 0,
    slider: { min: 0, max: HOUR_MS, step: 5 * MINUTE_MS },
  }),
  probeEvery: duration({
    label: 'A health check every',
    default: SECOND_MS,
    min: 10,
    max: HOUR_MS,
    slider: { min: SECOND_MS, max: MINUTE_MS, step: 'log' },
    hint: 'Over all servers: ten servers, each checked every ten seconds, make one a second.',
    group: DAY,
  }),
};

export type Params = ValuesOf<typeof params>;
