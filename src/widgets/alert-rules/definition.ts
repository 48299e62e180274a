import { burnRate, detectionMs } from '#sims/math/burn-rate.ts';
import { tidy } from '#sims/math/decimal.ts';
import { DAY_MS, MINUTE_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatDuration, formatNumber } from '#quantities/format.ts';
import type { Indicator } from './indicator.ts';
import { isClassicLabel, isClassicMetric, written } from './matchers.ts';
import { alertsFor, type Result } from './model.ts';
import { params, USUAL_BOUNDS_MS, type Params } from './params.ts';
import { badInWords, ruleFile, rulesFilename } from './rule-file.ts';
import { unitTest } from './unit-test.ts';

const inMinutes = (ms: number | null | undefined): number | null => (ms ? tidy(ms / MINUTE_MS) : null);

function timeFinding({ first, allowed }: Result, p: Params): string {
  const failing = `With ${formatNumber(p.errors)}% of requests ${p.latency === Infinity ? 'failing' : 'bad'}`;
  if (first) {
    const alert = first.severity === 'page' ? `the ${first.name} alert pages` : 'a ticket opens';
    return `${failing}, ${alert} after ${formatDuration(first.firesMs!)}, ${first.budgetPercent}% into the budget.`;
  }
  return `${failing}, no alert fires, and a whole period costs ${formatNumber(p.errors / allowed)}% of the budget.`;
}

/** Left out until the reader has said something about their own metrics. */
function indicatorFinding({ indicator }: Result, p: Params): string {
  const names = ['latency', 'metric', 'labels', 'status', 'bad'] as const;
  if (names.every((name) => p[name] === params[name].default)) return '';
  const labels = indicator.matchers.map(written).join(', ');
  return ` A request ${labels && `with ${labels} `}is bad if it ${badInWords(indicator, p)}.`;
}

/** The usual bound just under one that a histogram is unlikely to have. */
function usualBoundMs({ latency }: Params): number | null {
  if (latency === Infinity || USUAL_BOUNDS_MS.includes(latency)) return null;
  return USUAL_BOUNDS_MS.findLast((ms) => ms < latency) ?? USUAL_BOUNDS_MS[0]!;
}

function rulesNote({ matchers, late }: Indicator, p: Params): string {
  const isClassic =
    [p.status, ...matchers.map(({ name }) => name)].every(isClassicLabel) &&
    [p.metric, late?.histogram ?? p.metric].every(isClassicMetric);
  return [
    !isClassic && 'These names need Prometheus 3.',
    'Create the error counters at zero when the service starts: rate() misses what a series counted before its first sample.',
    late && `If the histogram has no ${p.status} label, a request that is both failed and late counts twice.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export default defineWidget({
  title: 'Prometheus rules for your SLO',
  summary: 'Burn-rate rules for any target and period, with a promtool unit test and how soon each alert fires.',
  version: 1,
  heavy: true,
  params,
  presets: {
    detection: { title: 'How soon each alert fires', params: {} },
    latency: { title: 'Late answers count too', params: { latency: 300 } },
    'four-weeks': { title: 'A period of 28 days', params: { period: 28 * DAY_MS } },
    'low-target': { title: 'A target too low to page', params: { slo: 90, errors: 100 } },
    quiet: { title: 'Ten requests an hour', params: { rate: tidy(10 / 3600), errors: 10 } },
  },
  assumptions: [
    'Detection times are for steady traffic and a steady error rate, after a history with no errors.',
    'They leave out the wait for the next scrape and the next evaluation, by default up to a minute each.',
    'The windows are the same for any period. A factor is the share of the budget (2, 5 or 10%) × the period ÷ the long window.',
    'The rules add up all matching series, so they watch the service as a whole.',
    'With no traffic there is no ratio, and nothing pages. A metric, status label or bucket that is missing opens a ticket.',
  ],

  run: alertsFor,

  finding: (result, p) => timeFinding(result, p) + indicatorFinding(result, p),

  metrics: {
    alertsAfterMin: {
      label: 'First alert after',
      unit: 'min',
      better: 'lower',
      value: (r) => inMinutes(r.first?.firesMs),
    },
    burnRate: { label: 'Burn rate', unit: '×', value: (_, p) => burnRate(p.errors / 100, p.slo) },
  },

  columns: {
    alert: { label: 'Alert', unit: 'text' },
    longMin: { label: 'Long window', unit: 'min' },
    shortMin: { label: 'Short window', unit: 'min' },
    factor: { label: 'Burn rate', unit: '×' },
    threshold: { label: 'Error ratio above', unit: '%' },
    firesAfterMin: { label: 'Fires after', unit: 'min' },
    outageMin: { label: 'In a total outage', unit: 'min' },
  },

  rows: ({ pairs }, p) =>
    pairs.map((pair) => ({
      alert: pair.name,
      longMin: inMinutes(pair.longMs),
      shortMin: inMinutes(pair.shortMs),
      factor: pair.factor,
      threshold: pair.thresholdPercent,
      firesAfterMin: inMinutes(pair.firesMs),
      outageMin: inMinutes(detectionMs(pair, 1, p.slo)),
    })),

  notices: ({ warnings }, p) => [
    ...warnings,
    usualBoundMs(p) !== null &&
      `A bucket that ends at ${formatDuration(p.latency)} is not among the usual ones. Until your histogram has it, these rules count only failures, and open a ticket that says so.`,
  ],

  offer(_, p) {
    const latency = usualBoundMs(p);
    return latency === null ? null : { label: `Use the ${formatDuration(latency)} bucket`, params: { latency } };
  },

  listings: (result, p) => [
    {
      title: 'Rules',
      filename: rulesFilename(p),
      code: ruleFile(result, p),
      note: rulesNote(result.indicator, p),
    },
    {
      title: 'Unit test',
      filename: `${p.name}.test.yml`,
      code: unitTest(result, p),
      note: `Save it beside the rules and run: promtool test rules ${p.name}.test.yml`,
    },
  ],
});
