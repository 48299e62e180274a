import { MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { inSeconds, runOnTo } from '#topics/recovery.ts';
import { DEEPEST_QUEUE, windowRows } from '#topics/overload.ts';
import { describeLaunch } from './finding.ts';
import { runLaunch } from './model.ts';
import { params } from './params.ts';

const WINDOWS = 25;
const RUN_ON_MS = 5 * MINUTE_MS;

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

  run: runLaunch,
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
    deepestQueue: { ...DEEPEST_QUEUE, value: (r) => r.deepestQueue },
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

  rows: ({ offered, goodput, wasted, shed, waiting }, p) =>
    windowRows({ offered, goodput, wasted, shed, waiting }, WINDOWS, p.duration),
  offer: ({ finalQueueGrowth }, p) =>
    finalQueueGrowth > 0 && p.duration + RUN_ON_MS <= params.duration.max ? runOnTo(p.duration + RUN_ON_MS) : null,

  playback: ({ tipsAtMs }, p) => ({
    durationMs: p.duration,
    watchMs: 30 * SECOND_MS,
    openAtMs: p.view === 'server' || tipsAtMs === null ? p.duration : Math.min(p.duration, tipsAtMs + 6 * SECOND_MS),
    stepMs: p.duration / 500,
  }),
});
