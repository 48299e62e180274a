import { thresholdRatio, type StandardPair } from '#sims/math/burn-rate.ts';
import { allowedFraction, tidy } from '#sims/math/decimal.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#sims/math/time.ts';
import { formatDuration, formatNumber } from '#quantities/format.ts';
import type { Result } from './model.ts';
import type { Indicator } from './indicator.ts';
import { equal, opposite, selector, type Matcher } from './matchers.ts';
import type { Params } from './params.ts';

export const ALERT_NAMES = { fast: 'ErrorBudgetFastBurn', slow: 'ErrorBudgetSlowBurn', ticket: 'ErrorBudgetLeak' };

function range(ms: number): string {
  return ms >= DAY_MS ? `${ms / DAY_MS}d` : ms >= HOUR_MS ? `${ms / HOUR_MS}h` : `${ms / MINUTE_MS}m`;
}

const recordName = (windowMs: number): string => `slo:error_ratio:rate${range(windowMs)}`;
export const recorded = (windowMs: number, p: Params): string => selector(recordName(windowMs), [equal('slo', p.name)]);
export const rulesFilename = (p: Params): string => `${p.name}.rules.yml`;

export function summaryOf({ factor, longMs }: StandardPair, p: Params): string {
  return `"${p.name} has burned its error budget at over ${formatNumber(factor, 4)}x in the last ${range(longMs)}"`;
}

export function badInWords({ failedInWords }: Indicator, { latency }: Params): string {
  return latency === Infinity ? failedInWords : `${failedInWords} or takes over ${tidy(latency)} ms`;
}

// A bound of one second is stored as "1" or as "1.0", depending on the client and the version of Prometheus.
const boundMatcher = (bound: string): Matcher =>
  bound.includes('.') ? equal('le', bound) : { name: 'le', operator: '=~', value: `${bound}([.]0)?` };

function ratioExpression(windowMs: number, { matchers, failed, late }: Indicator, p: Params): string {
  const over = (metric: string, ...more: Matcher[]): string =>
    `${selector(metric, [...matchers, ...more])}[${range(windowMs)}]`;
  const sum = (metric: string, ...more: Matcher[]): string => `sum(rate(${over(metric, ...more)}))`;
  if (!late) return `(${sum(p.metric, failed)} or vector(0))\n/\n${sum(p.metric)}`;
  const count = `${late.histogram}_count`;
  const answered = over(count, opposite(failed));
  const inTime = over(`${late.histogram}_bucket`, opposite(failed), boundMatcher(late.bound));
  return `clamp_max(
  ( # Failed: by the counter, or else by the histogram.
    ${sum(p.metric, failed)}
      / ${sum(p.metric)} > 0
    or (${sum(count, failed)} or vector(0))
      / ${sum(count)}
  ) + ( # Late: in the series that had the bucket all along.
    sum(
      rate(${answered})
        - sum without (le) (rate(${inTime}))
      and count_over_time(${answered})
        <= sum without (le) (count_over_time(${inTime}))
    ) / ${sum(count)} > 0
    or vector(0)
  ),
1)`;
}

/** An alert that says when the others cannot see. */
export interface Guard {
  name: string;
  expression: string;
  summary: string;
}

export const GUARD_WAIT_MIN = 5;

export function guardsOf({ matchers, late, example }: Indicator, p: Params): Guard[] {
  const count = (metric: string, ...more: Matcher[]): string => `count(${selector(metric, [...matchers, ...more])})`;
  const hasStatus = example.good ? [{ name: p.status, operator: '!=', value: '' }] : [];
  const counters = late ? [p.metric, `${late.histogram}_count`] : [p.metric];
  const requests = {
    name: 'RequestMetricMissing',
    expression: `absent(${counters.map((metric) => count(metric, ...hasStatus)).join('\n  or ')})`,
    summary: `"${p.name} has no request metric with these labels and a status, so failures go unseen"`,
  };
  if (!late) return [requests];
  const bucket = {
    name: 'LatencyBucketMissing',
    expression: `count(${selector(counters[1]!, matchers)}
  unless ignoring (le) ${selector(`${late.histogram}_bucket`, [...matchers, boundMatcher(late.bound)])})
or ${count(p.metric)}
  unless ${count(counters[1]!)}`,
    summary: `"${p.name} has no latency bucket that ends at ${late.bound}, so late answers go unseen"`,
  };
  return [requests, bucket];
}

const indented = (expression: string): string => expression.replaceAll('\n', '\n          ');

export function ruleFile({ pairs, indicator, warnings }: Result, p: Params): string {
  const windows = [...new Set(pairs.flatMap(({ shortMs, longMs }) => [shortMs, longMs]))].sort((a, b) => a - b);
  const records = windows.map(
    (windowMs) => `
      - record: ${recordName(windowMs)}
        expr: |
          ${indented(ratioExpression(windowMs, indicator, p))}
        labels:
          slo: "${p.name}"`,
  );
  const alerts = pairs.map((pair) => {
    const threshold = Number(thresholdRatio(pair.factor, p.slo).toPrecision(10));
    return `
      # ${pair.budgetPercent}% of the budget in ${range(pair.longMs)}: a burn rate of ${formatNumber(pair.factor, 4)}.
      - alert: ${ALERT_NAMES[pair.name]}
        expr: |
          ${recorded(pair.longMs, p)} > ${threshold}
          and
          ${recorded(pair.shortMs, p)} > ${threshold}
        labels:
          severity: ${pair.severity}
        annotations:
          summary: ${summaryOf(pair, p)}`;
  });
  const guards = guardsOf(indicator, p).map(
    ({ name, expression, summary }) => `
      - alert: ${name}
        expr: |
          ${indented(expression)}
        for: ${GUARD_WAIT_MIN}m
        labels:
          severity: ticket
          slo: "${p.name}"
        annotations:
          summary: ${summary}`,
  );
  return `# Target: ${tidy(p.slo / 100)} of requests are good, over ${formatDuration(p.period)}. Error budget: ${allowedFraction(p.slo)}.
# A request is bad if it ${badInWords(indicator, p)}.
${warnings.map((warning) => `# Warning: ${warning}\n`).join('')}groups:
  - name: "${p.name}-slo"
    rules:${records.join('')}
${[...alerts, ...guards].join('\n')}
`;
}
