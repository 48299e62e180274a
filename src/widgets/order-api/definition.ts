import { DAY_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { meanOf } from '#sims/record/buckets.ts';
import { choice, count, duration, number, rate, toggle, type ValuesOf } from '#contract/params.ts';
import { inSeconds, runOnTo } from '#topics/recovery.ts';
import { defineWidget } from '#contract/widget.ts';
import { describeLaunch } from './finding.ts';
import { simulateLaunch, type Result } from './model.ts';

const WINDOWS = 25;
const RUN_ON_MS = 5 * MINUTE_MS;

const params = {
  view: choice({ label: 'Seen by', options: { server: 'The server', callers: 'Its callers' }, default: 'callers' }),
  limit: count({
    label: 'Queue limit',
    default: Infinity,
    none: 'none',
    min: 0,
    max: 1e6,
    slider: [100, 300, 600, 1200, 2000, 2500, 3000, 5000],
    group: 'Fixes',
  }),
  deadlines: toggle({ label: 'Drop expired requests', default: false, group: 'Fixes' }),
  budget: toggle({ label: 'Retry budget with jitter', default: false, group: 'Fixes' }),
  timeout: duration({
    label: 'Timeout',
    default: 2 * SECOND_MS,
    min: 10,
    max: 10 * MINUTE_MS,
    slider: { min: 500, max: 10 * SECOND_MS, step: 500 },
    group: 'Callers',
  }),
  retries: count({ label: 'Retries', default: 2, min: 0, max: 20, slider: [0, 1, 2, 3, 4], group: 'Callers' }),
  retryRefused: toggle({ label: 'Retry refusals too', default: false, group: 'Callers' }),
  workers: count({
    label: 'Workers',
    default: 64,
    min: 1,
    max: 100_000,
    slider: { min: 56, max: 80, step: 1 },
    group: 'Server',
  }),
  work: duration({
    label: 'Mean work',
    default: 52,
    min: 1,
    max: MINUTE_MS,
    slider: { min: 40, max: 60, step: 1 },
    group: 'Server',
  }),
  load: rate({
    label: 'Normal peak',
    default: 1040,
    min: 1,
    max: 1e6,
    slider: { min: 800, max: 1200, step: 20 },
    group: 'Traffic',
  }),
  growth: number({
    label: 'The launch adds',
    unit: '%',
    default: 20,
    min: 0,
    max: 1000,
    slider: { min: 0, max: 40, step: 1 },
    group: 'Traffic',
  }),
  ramp: duration({
    label: 'It climbs for',
    default: 20 * MINUTE_MS,
    min: SECOND_MS,
    max: DAY_MS,
    slider: { min: MINUTE_MS, max: 30 * MINUTE_MS, step: MINUTE_MS },
    group: 'Traffic',
  }),
  duration: duration({
    label: 'Length of the run',
    default: 25 * MINUTE_MS,
    min: 2 * MINUTE_MS,
    max: DAY_MS,
    slider: { min: 5 * MINUTE_MS, max: 30 * MINUTE_MS, step: MINUTE_MS },
    group: 'Traffic',
  }),
};

export type Params = ValuesOf<typeof params>;

/** A run takes seconds, and a change of view needs no new one. */
let lastRun: { key: string; result: Result } | undefined;

export default defineWidget({
  title: 'The queue nobody bounded',
  summary: 'A launch adds a fifth to an order API’s traffic. The server’s graphs stay calm while callers get nothing.',
  version: 2,
  changes: {
    2: 'A lull in light traffic no longer counts as a collapse, and a run now lasts a whole number of seconds.',
  },
  params,
  presets: {
    dashboard: { title: 'What the server’s graphs show', params: { view: 'server' } },
    incident: { title: 'What the callers get', params: {} },
    deadlines: { title: 'Expired requests are dropped', params: { deadlines: true } },
    bounded: { title: 'A queue of one second’s work', params: { limit: 1200 } },
  },
  assumptions: [
    'Reported: 64 workers, an unbounded queue, a 2 s timeout, 2 retries, and a launch that added about 20%.',
    'Assumed: exponential work of mean 52 ms, and random arrivals that climb evenly from 1,040 a second for 20 minutes.',
    'Refusing or dropping a request costs nothing, and a long queue does not slow the server or exhaust its memory.',
    'The budget is gRPC’s, with 10 tokens and a ratio of 0.1, shared by all callers, with full jitter from 100 ms.',
    'The deadline is checked once, when a request leaves the queue. There are no onward calls.',
    'Collapse is the first 10 s in which under 100 a second (or a tenth of the normal peak, if less) are served in time, while others are being lost.',
  ],
  random: true,
  heavy: true,

  run({ view, ...setup }, seed, { progress }): Result {
    const key = JSON.stringify([setup, seed]);
    if (lastRun?.key !== key) lastRun = { key, result: simulateLaunch(setup, seed, progress) };
    return lastRun.result;
  },

  finding: describeLaunch,

  metrics: {
    finalGoodput: {
      label: 'Goodput in the last minute',
      unit: '/s',
      better: 'higher',
      value: (r) => r.finalGoodputPerS,
    },
    collapseAfterS: { label: 'Collapses after', unit: 's', better: 'higher', value: (r) => inSeconds(r.collapseAtMs) },
    tipsAfterS: { label: 'Queue holds a timeout’s work after', unit: 's', value: (r) => inSeconds(r.tipsAtMs) },
    passesReportedPeakAfterS: {
      label: 'Queue passes 11,000 after',
      unit: 's',
      value: (r) => inSeconds(r.passesReportedPeakAtMs),
    },
    finalResponses: { label: 'Responses in the last minute', unit: '/s', value: (r) => r.finalResponsesPerS },
    finalShed: { label: 'Turned away in the last minute', unit: '/s', value: (r) => r.finalShedPerS },
    deepestQueue: { label: 'Deepest queue', unit: 'count', better: 'lower', value: (r) => r.deepestQueue },
    attempts: { label: 'Attempts sent', unit: 'count', better: 'lower', value: (r) => r.attempts },
  },

  columns: {
    from: { label: 'From', unit: 's' },
    offered: { label: 'Sent', unit: '/s' },
    goodput: { label: 'Served in time', unit: '/s' },
    wasted: { label: 'Answered too late', unit: '/s' },
    shed: { label: 'Refused or dropped', unit: '/s' },
    waiting: { label: 'Waiting', unit: 'count' },
  },

  rows: (r, p) =>
    Array.from({ length: WINDOWS }, (_, index) => {
      const mean = (series: number[]): number => {
        const edge = (at: number): number => Math.round((at * series.length) / WINDOWS);
        return meanOf(series, edge(index), edge(index + 1));
      };
      return {
        from: (index * p.duration) / WINDOWS / SECOND_MS,
        offered: mean(r.offered),
        goodput: mean(r.goodput),
        wasted: mean(r.wasted),
        shed: mean(r.shed),
        waiting: mean(r.waiting),
      };
    }),

  offer: ({ finalQueueGrowth }, p) =>
    finalQueueGrowth > 0 && p.duration + RUN_ON_MS <= params.duration.max ? runOnTo(p.duration + RUN_ON_MS) : null,

  playback: ({ tipsAtMs }, p) => ({
    durationMs: p.duration,
    watchMs: 30 * SECOND_MS,
    openAtMs: p.view === 'server' || tipsAtMs === null ? p.duration : Math.min(p.duration, tipsAtMs + 6 * SECOND_MS),
    stepMs: p.duration / 500,
  }),
});
