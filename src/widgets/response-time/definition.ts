import { percentUp } from '#sims/math/availability.ts';
import { MINUTE_MS, MONTH_MS, SECOND_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatAvailability, formatDowntime, fractionNotices } from '#quantities/downtime-text.ts';
import { formatCount, formatPercent } from '#quantities/format.ts';
import { ALLOWANCE_SPENT, percentOfAllowance } from '#topics/error-budget.ts';
import { timeResponse, type StepName } from './model.ts';
import { params } from './params.ts';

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

  run: timeResponse,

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
    spent: { ...ALLOWANCE_SPENT, value: (r) => percentOfAllowance(r.costMs, r) },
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

  playback: ({ lengthMs }) => ({
    durationMs: Math.max(SECOND_MS, lengthMs),
    watchMs: 12 * SECOND_MS,
    isSlowMoving: true,
  }),
});
