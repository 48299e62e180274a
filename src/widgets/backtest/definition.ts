import { allowedFraction } from '#sims/math/decimal.ts';
import { defineWidget } from '#contract/widget.ts';
import type { Series } from '#importers/data.ts';
import { findingOf } from './finding.ts';
import { percentOf } from './firings.ts';
import { sampleSeries } from './model-samples.ts';
import { backtest, type Result } from './model.ts';
import { noticesOf } from './notices.ts';
import { params, type Params } from './params.ts';
import { firesAfterMin, rowsOf } from './table.ts';

export default defineWidget<typeof params, Result, Series>({
  title: 'Would our alerts have caught it?',
  summary: 'Replay burn-rate alerts over your own metrics export, and see whether and when each would have fired.',
  version: 2,
  changes: {
    2: 'Before the data and in long gaps, alerts now assume the usual traffic and no errors, so a blip in the first minutes no longer pages. Data longer than the period is judged by its worst period.',
  },
  params,
  presets: {
    sample: { title: 'A week with a blip, a leak and an outage', params: {} },
    morning: { title: 'Eight hours: shorter than the ticket’s window', params: { sample: 'morning' } },
    hourly: { title: 'The same week at one point an hour', params: { sample: 'hourly' } },
    strict: { title: 'The same week against 99.99%', params: { slo: 99.99 } },
  },
  assumptions: [
    'Each rule is evaluated at the end of every step of the data, with no “for” delay.',
    'An alert fires while the error ratio is above its factor times the allowed ratio over both of its windows.',
    'A standard factor is a share of the budget (2, 5 and 10%) times the period, divided by the long window.',
    'The budget rolls, and the worst period counts. Any part of a period with no data has the data’s mean traffic and no errors.',
    'Unless “Before the data” says otherwise, windows assume the same before the data and in gaps of over five minutes and two steps.',
    'A firing costs the errors from the start of the short window that first went over the threshold, until it clears.',
  ],

  files: {
    prompt: 'Drop an export of requests and errors here, as one file or two.',
    maxFiles: 2,
    read: async (files, p, progress) => (await import('./link-data.ts')).readMaybeSmoothed(files, p, progress),
    condense: async (series, p, roomChars, second?: Params) =>
      (await import('./link-data.ts')).condenseForLink(series, second ? [p, second] : [p], roomChars),
  },

  run: (p, _seed, { data }) => backtest(data ?? sampleSeries(p.sample), p),

  finding: findingOf,

  metrics: {
    fastFiresAfterMin: { label: 'Fast page fires after', unit: 'min', value: (r) => firesAfterMin(r.alerts[0]!) },
    slowFiresAfterMin: { label: 'Slow page fires after', unit: 'min', value: (r) => firesAfterMin(r.alerts[1]!) },
    ticketFiresAfterMin: { label: 'Ticket opens after', unit: 'min', value: (r) => firesAfterMin(r.alerts[2]!) },
    requests: { label: 'Requests', unit: 'count', ifNull: 'unknown', value: (r) => (r.hasTraffic ? r.requests : null) },
    errors: { label: 'Errors', unit: 'count', ifNull: 'unknown', value: (r) => (r.hasTraffic ? r.errors : null) },
    availability: {
      label: 'Availability',
      unit: '%',
      ifNull: 'no traffic',
      better: 'higher',
      value: (r) => percentOf(r.requests - r.errors, r.requests),
    },
    budgetSpent: {
      label: 'Budget spent',
      unit: '%',
      ifNull: 'no budget',
      better: 'lower',
      value: (r) => percentOf(r.worst.errors, r.worst.budget),
    },
    meanBurnRate: {
      label: 'Mean burn rate',
      unit: '×',
      ifNull: 'no budget',
      better: 'lower',
      value: (r, p) => percentOf(r.errors, 100 * allowedFraction(p.slo) * r.requests),
    },
  },

  columns: {
    alert: { label: 'Alert', unit: 'text' },
    longMin: { label: 'Long window', unit: 'min' },
    shortMin: { label: 'Short window', unit: 'min' },
    factor: { label: 'Factor', unit: '×' },
    firesAt: { label: 'Fires at', unit: 'text' },
    firesAfterMin: { label: 'From the start', unit: 'min' },
    clearsAfterMin: { label: 'Clears, from the start', unit: 'min' },
    times: { label: 'Times fired', unit: 'count' },
    firingMin: { label: 'Time firing', unit: 'min' },
    cost: { label: 'Share of the budget', unit: '%', ifNull: 'no budget' },
  },

  rows: rowsOf,

  notices: noticesOf,
});
