// Writes a promtool test whose expected times come from the book's own model.
import { detectionMs, thresholdRatio, type StandardPair } from '#sims/math/burn-rate.ts';
import { allowedFraction } from '#sims/math/decimal.ts';
import { profileOf, watchPair } from '#sims/math/error-profile.ts';
import { MINUTE_MS } from '#sims/math/time.ts';
import { formatNumber } from '#quantities/format.ts';
import type { Result } from './model.ts';
import { equal, selector } from './matchers.ts';
import type { Params } from './params.ts';
import { ALERT_NAMES, GUARD_WAIT_MIN, guardsOf, recorded, rulesFilename, summaryOf, type Guard } from './rule-file.ts';

/** Requests in each minute of a stretch. */
export interface Phase {
  minutes: number;
  good: number;
  late: number;
  failed: number;
  /** The counters rise, and nothing samples them. */
  isUnscraped?: boolean;
}

const inQuotes = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** Counters as a service would expose them. A status that is never returned has none. */
export function inputSeries(phases: Phase[], { indicator }: Result, p: Params, hasBucket = true): string {
  const { example, late } = indicator;
  const series = (metric: string, status: string, perMinute: (phase: Phase) => number, le?: string): string => {
    let count = 0;
    const values = phases.map((phase) => {
      const step = perMinute(phase);
      const run = phase.isUnscraped ? `_x${phase.minutes}` : `${count + step}+${step}x${phase.minutes - 1}`;
      count += step * phase.minutes;
      return run;
    });
    const labels = [...example.labels, equal(p.status, status), equal('le', le ?? '')].filter(({ value }) => value);
    return `\n      - series: ${inQuotes(selector(metric, labels))}\n        values: 0 ${values.join(' ')}`;
  };
  const ofStatus = (status: string, all: (phase: Phase) => number, inTime: (phase: Phase) => number): string => {
    if (!phases.some(all)) return '';
    const counters = [...new Set([p.metric, late ? `${late.histogram}_count` : p.metric])];
    const bucket = late && hasBucket ? series(`${late.histogram}_bucket`, status, inTime, late.bound) : '';
    return counters.map((metric) => series(metric, status, all)).join('') + bucket;
  };
  const answered = ({ good, late }: Phase): number => good + late;
  const failed = (phase: Phase): number => phase.failed;
  return ofStatus(example.good, answered, ({ good }) => good) + ofStatus(example.bad ?? '', failed, failed);
}

type Alert = Omit<Guard, 'expression'> & { severity: string };

function alertAt({ name, severity, summary }: Alert, minute: number, isFiring: boolean, p: Params): string {
  const alert = `
          - exp_labels: { severity: ${severity}, slo: "${p.name}" }
            exp_annotations:
              summary: ${summary}`;
  return `
      - eval_time: ${minute}m
        alertname: ${name}
        exp_alerts:${isFiring ? alert : ' []'}`;
}

function expectation(pair: StandardPair, minute: number, isFiring: boolean, p: Params): string {
  return alertAt({ ...pair, name: ALERT_NAMES[pair.name], summary: summaryOf(pair, p) }, minute, isFiring, p);
}

const BRIEF_MIN = 2 * GUARD_WAIT_MIN;

/** A healthy service, and then the same with a part of its metrics missing. */
function briefTests(healthy: Phase, result: Result, p: Params): string {
  const [requests, bucket] = guardsOf(result.indicator, p).map((guard) => ({ ...guard, severity: 'ticket' }));
  const ratio = recorded(result.pairs[0]!.shortMs, p);
  const ratioIsZero = `
    promql_expr_test:
      - expr: ${ratio}
        eval_time: ${BRIEF_MIN}m
        exp_samples:
          - labels: ${ratio}
            value: 0`;
  const noBucket = bucket
    ? `

  # A missing bucket opens a ticket, and makes no request bad.
  - interval: 1m
    input_series:${inputSeries([healthy], result, p, false)}${ratioIsZero}
    alert_rule_test:${alertAt(bucket, BRIEF_MIN, true, p)}`
    : '';
  return `
  # With no error series yet, the ratio is 0. When the metric goes, a ticket opens.
  - interval: 1m
    input_series:${inputSeries([healthy], result, p)}${ratioIsZero}
    alert_rule_test:${bucket ? alertAt(bucket, BRIEF_MIN, false, p) : ''}${alertAt(requests!, BRIEF_MIN, false, p)}${alertAt(requests!, 3 * BRIEF_MIN, true, p)}${noBucket}`;
}

export function unitTest(result: Result, p: Params): string {
  const { pairs, indicator } = result;
  const total = Math.round(100 / allowedFraction(p.slo));
  const bad = Math.min(total, Math.ceil(2.5 * total * thresholdRatio(pairs[0]!.factor, p.slo)));
  const late = !indicator.late ? 0 : indicator.example.bad === undefined ? bad : Math.floor(bad / 2);
  const startMin = pairs.at(-1)!.longMs / MINUTE_MS;
  const lengthMin =
    10 + Math.ceil(Math.max(...pairs.map((pair) => detectionMs(pair, bad / total, p.slo) ?? 0)) / MINUTE_MS);
  const incident = { fromMs: startMin * MINUTE_MS, untilMs: (startMin + lengthMin) * MINUTE_MS, ratio: bad / total };
  const healthy = (minutes: number): Phase => ({ minutes, good: total, late: 0, failed: 0 });
  // Only a window's ends matter to rate(), so the minutes that no window starts in need no samples. That is much faster.
  const headMin = lengthMin + 10;
  const tailMin = pairs.at(-1)!.shortMs / MINUTE_MS + 10;
  const gapMin = startMin - headMin - tailMin;
  const phases = [
    ...(gapMin > 0
      ? [healthy(headMin), { ...healthy(gapMin), isUnscraped: true }, healthy(tailMin)]
      : [healthy(startMin)]),
    { minutes: lengthMin, good: total - bad, late, failed: bad - late },
    healthy(tailMin),
  ];

  const expectations = pairs.map((pair) => {
    const [span] = watchPair(profileOf(0, [incident]), pair, p.slo).firing;
    if (!span) return `\n      # It cannot fire at this target.${expectation(pair, startMin + lengthMin, false, p)}`;
    // The last evaluation more than a minute before the change, and the first one after it.
    const around = (ms: number, startsFiring: boolean): string => {
      const minute = Number((ms / MINUTE_MS).toFixed(3));
      return (
        `\n      # ${startsFiring ? 'Fires' : 'Clears'} at minute ${minute}, give or take one evaluation.` +
        expectation(pair, Math.ceil(minute) - 2, !startsFiring, p) +
        expectation(pair, Math.floor(minute) + 1, startsFiring, p)
      );
    };
    return around(span.fromMs, true) + around(span.untilMs, false);
  });

  return `rule_files:
  - "${rulesFilename(p)}"
evaluation_interval: 1m
tests:${briefTests(healthy(BRIEF_MIN), result, p)}

  # Three healthy days, with samples left out (_) where they change nothing.
  # From minute ${startMin}, ${formatNumber((100 * bad) / total)}% of requests are bad for ${lengthMin} minutes.
  - interval: 1m
    input_series:${inputSeries(phases, result, p)}
    alert_rule_test:${expectations.join('')}
`;
}
