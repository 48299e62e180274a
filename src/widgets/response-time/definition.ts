import { Refusal } from '#sims/kernel/limits.ts';
import { downtimeMs, percentUp } from '#sims/math/availability.ts';
import { tidy } from '#sims/math/decimal.ts';
import { DAY_MS, MINUTE_MS, MONTH_MS, SECOND_MS } from '#sims/math/time.ts';
import { formatAvailability, formatDowntime, fractionNotices } from '#quantities/downtime-text.ts';
import { formatCount, formatDuration, formatPercent } from '#quantities/format.ts';
import { count, duration, percent, toggle, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';

const STEP = {
  min: 0,
  max: DAY_MS,
  slider: { min: 10 * SECOND_MS, max: 60 * MINUTE_MS, step: 'log' },
  group: 'The response',
} as const;
const BY_HAND = { ...STEP, usedWhen: { param: 'automatic', is: [false] } };

const params = {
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
export type StepName = 'detect' | 'wake' | 'login' | 'fix' | 'rollback';

export interface Result {
  steps: { name: StepName; fromMs: number; untilMs: number }[];
  lengthMs: number;
  /** Of all the month's incidents, as time with everybody down. */
  costMs: number;
  allowanceMs: number;
  /** How long each incident may last. */
  mayLastMs: number;
}

const DURING: Record<StepName, string> = {
  detect: 'before the alert has fired',
  wake: 'before anyone is awake',
  login: 'before anyone has logged in',
  fix: 'before the fix is in',
  rollback: 'before the rollback is done',
};

export default defineWidget({
  title: 'What a nine asks of a team',
  summary:
    'Lay detecting, waking, logging in and fixing against a month’s allowance. Then automate, and roll out gradually.',
  version: 1,
  params,
  presets: {
    paged: { title: 'Somebody is paged', params: {} },
    automatic: {
      title: 'An automatic rollback at four nines',
      params: { slo: 99.99, automatic: true, detect: 2 * MINUTE_MS },
    },
    gradual: {
      title: 'A gradual rollout at five nines',
      params: { slo: 99.999, automatic: true, detect: 2 * MINUTE_MS, exposure: 10 },
    },
  },
  assumptions: [
    'The times are examples. Take your own from your last few incidents.',
    'Every incident is alike, traffic is even, and nothing else fails in the 30 days.',
    'The customers who are hit lose every request until the fix is complete.',
    'A fault in a small rollout is detected as fast as one that hits everybody. That takes an alert on the new version’s own traffic.',
    'A rollback cures the fault. It does not cure a lost disk or a failed dependency.',
  ],

  run(p): Result {
    const names: StepName[] = p.automatic ? ['detect', 'rollback'] : ['detect', 'wake', 'login', 'fix'];
    let lengthMs = 0;
    const steps = names.map((name) => ({ name, fromMs: lengthMs, untilMs: (lengthMs += p[name]) }));
    if (p.incidents * lengthMs > MONTH_MS) {
      throw new Refusal(
        `${formatCount(p.incidents)} incidents of ${formatDuration(lengthMs)} do not fit in 30 days. Have fewer incidents, or shorten the response.`,
      );
    }
    const weight = (p.incidents * p.exposure) / 100;
    const allowanceMs = downtimeMs(p.slo, MONTH_MS);
    return { steps, lengthMs, costMs: tidy(lengthMs * weight), allowanceMs, mayLastMs: tidy(allowanceMs / weight) };
  },

  finding({ steps, lengthMs, costMs, allowanceMs, mayLastMs }, p) {
    if (allowanceMs === 0) return 'An SLO of 100% leaves no budget, so no response is fast enough.';
    const allows = `${formatAvailability(p.slo, 6)} allows ${formatDowntime(allowanceMs)} in 30 days.`;
    const late = steps.find(({ untilMs }) => untilMs > mayLastMs);
    if (late) {
      const over = formatDowntime(costMs - allowanceMs);
      return p.incidents === 1
        ? `${allows} It is gone ${DURING[late.name]}, and the month ends ${over} over.`
        : `${allows} Each of ${formatCount(p.incidents)} incidents uses up its share ${DURING[late.name]}, and the month ends ${over} over.`;
    }
    const incidents = p.incidents === 1 ? 'One incident' : `${formatCount(p.incidents)} incidents`;
    const reach = p.exposure < 100 ? ` for ${formatPercent(p.exposure)} of customers` : '';
    const spent = formatAvailability((100 * costMs) / allowanceMs, 2);
    return `${allows} ${incidents} of ${formatDowntime(lengthMs)}${reach} ${p.incidents === 1 ? 'spends' : 'spend'} ${spent} of it.`;
  },

  metrics: {
    spent: {
      label: 'Allowance spent',
      unit: '%',
      better: 'lower',
      ifNull: 'no budget',
      value: (r) => (r.allowanceMs > 0 ? tidy((100 * r.costMs) / r.allowanceMs) : null),
    },
    availability: { label: 'Availability', unit: '%', better: 'higher', value: (r) => percentUp(r.costMs / MONTH_MS) },
    incidentMin: { label: 'One incident lasts', unit: 'min', better: 'lower', value: (r) => r.lengthMs / MINUTE_MS },
    mayLastMin: {
      label: 'One incident may last',
      unit: 'min',
      better: 'higher',
      value: (r) => r.mayLastMs / MINUTE_MS,
    },
  },

  columns: {
    step: { label: 'Step', unit: 'text' },
    takesMin: { label: 'Takes', unit: 'min' },
    endsMin: { label: 'Ends after', unit: 'min' },
  },

  rows: ({ steps }, p) =>
    steps.map(({ name, untilMs }) => ({ step: name, takesMin: p[name] / MINUTE_MS, endsMin: untilMs / MINUTE_MS })),

  notices: (_, p) => fractionNotices([p.slo]),

  playback: ({ lengthMs }) => ({ durationMs: Math.max(SECOND_MS, lengthMs), watchMs: 12 * SECOND_MS }),
});
