import { peakOf, sumOf } from '#sims/record/buckets.ts';
import { formatCount, formatDuration, plural } from '#quantities/format.ts';
import { scriptNotices } from '#topics/fault-script.ts';
import { inSeconds } from '#topics/recovery.ts';
import { defineWidget } from '#contract/widget.ts';
import { resilience4jListings } from './listings.ts';
import { lastCallMs, runBreaker, type Result, type Stay } from './model.ts';
import { params } from './params.ts';

const MAX_TABLE_ROWS = 200;

const openings = ({ stays }: Result): Stay[] => stays.filter(({ state }) => state === 'open');

/** From the last time that payments broke before the first opening. */
function opensAfterMs(result: Result): number | null {
  const openedMs = openings(result)[0]?.fromMs;
  if (openedMs === undefined) return null;
  const { health } = result;
  const broke = health.findLast(
    ({ is, fromMs }, index) =>
      is !== 'healthy' && fromMs <= openedMs && (health[index - 1]?.is ?? 'healthy') === 'healthy',
  );
  return openedMs - (broke?.fromMs ?? 0);
}

/** From the last time that payments heals. Null unless that is in the run, and the breaker has closed for good. */
function closesAfterMs({ healedMs, stays, reopens }: Result): number | null {
  const { state, fromMs } = stays.at(-1)!;
  return healedMs === null || state !== 'closed' || reopens ? null : Math.max(0, fromMs - healedMs);
}

function refusedWhileHealthy({ health, refusedMs }: Result): number {
  let interval = 0;
  return refusedMs.filter((atMs) => {
    while (atMs >= health[interval]!.untilMs) interval++;
    return health[interval]!.is === 'healthy';
  }).length;
}

const savedPercent = ({ trace, bare }: Result): number =>
  bare.heldMs > 0 ? Math.max(0, 100 - (100 * trace.heldMs) / bare.heldMs) : 0;

export default defineWidget({
  title: 'A circuit breaker',
  summary: 'Break a service and watch a breaker count the failures, open, wait, try again and close.',
  version: 2,
  changes: {
    2: 'A run that ends before payments has healed for the last time, or before late failures have opened the breaker, no longer says that the breaker has closed.',
  },
  params,
  presets: {
    'by-hand': {
      title: 'One call at a time',
      params: {
        rate: 0,
        duration: 40_000,
        window: 6,
        minimum: 6,
        wait: 5000,
        trials: 3,
        timeout: 800,
        payments: [{ at: 5000, is: 'failing' }],
        calls: [1000, 2000, 3000, 4000, 6000, 7000].map((at) => ({ at })),
      },
    },
    outage: {
      title: 'Payments goes silent',
      params: {
        duration: 80_000,
        window: 20,
        minimum: 20,
        wait: 10_000,
        trials: 4,
        payments: [
          { at: 10_000, is: 'silent' },
          { at: 51_000, is: 'healthy' },
        ],
      },
    },
    defaults: {
      title: 'The defaults, and calls that take ten seconds',
      params: {
        rate: 50,
        timeout: Infinity,
        duration: 150_000,
        payments: [
          { at: 20_000, is: 'slow' },
          { at: 80_000, is: 'healthy' },
        ],
      },
    },
    quiet: {
      title: 'The defaults, and one call every two seconds',
      params: { rate: 0.5, duration: 480_000, payments: [{ at: 210_000, is: 'failing' }] },
    },
    stuck: {
      title: 'Trial calls that never end',
      params: {
        timeout: Infinity,
        wait: 20_000,
        payments: [
          { at: 20_000, is: 'failing' },
          { at: 35_000, is: 'silent' },
          { at: 60_000, is: 'healthy' },
        ],
      },
    },
  },
  assumptions: [
    'The breaker follows Resilience4j 2.4.0. Every error and every timeout counts as a failure, and half-open has no time limit.',
    'One caller with one breaker. Calls arrive at random (Poisson), and each holds a thread until it ends; threads never run out.',
    'Payments has room for any number of calls, and heals when the script says so, whatever its load.',
    'A failing call takes as long as a healthy one. A call made while payments is silent is never answered.',
    'A refusal takes no time, and nothing is retried. The table lists the first 200 states.',
  ],
  random: true,

  run: runBreaker,

  finding(result, p) {
    const { stays, results, refusedMs, trace } = result;
    const opensMs = opensAfterMs(result);
    const { state, needed } = stays.at(-1)!;
    if (opensMs !== null && p.rate === 0) {
      const times = openings(result).length;
      return `The breaker has opened ${times === 1 ? 'once' : `${times} times`} and refused ${plural(refusedMs.length, 'call')}. It is left ${state}.`;
    }
    if (opensMs !== null) {
      const end = state === 'closed' ? '' : ` It ends ${state}.`;
      return `The breaker takes ${formatDuration(opensMs)} to open, refuses ${plural(refusedMs.length, 'call')} and saves ${Math.min(99, Math.round(savedPercent(result)))}% of the time that threads spend waiting.${end}`;
    }
    const judged = results.calls.at(-1) ?? 0;
    if (judged < needed)
      return `The breaker stays closed: its window has ${plural(judged, 'result')}, and it judges nothing under ${formatCount(needed)}.`;
    if (p.rate === 0) {
      return `The breaker is still closed: ${results.failed.at(-1)} of the last ${plural(judged, 'call')} failed, under the ${p.threshold}% that would open it.`;
    }
    return `The breaker never opens. It counts ${plural(sumOf(trace.failed), 'failure')}, while up to ${plural(peakOf(trace.held), 'thread')} wait on payments.`;
  },

  metrics: {
    threadSeconds: {
      label: 'Thread-seconds held',
      unit: 'number',
      better: 'lower',
      value: (r) => r.trace.heldMs / 1000,
    },
    saved: { label: 'Thread time saved by the breaker', unit: '%', value: savedPercent },
    peakThreads: { label: 'Most threads held', unit: 'count', better: 'lower', value: (r) => peakOf(r.trace.held) },
    opensAfterS: {
      label: 'Opens after',
      unit: 's',
      ifNull: 'not in this run',
      value: (r) => inSeconds(opensAfterMs(r)),
    },
    closesAfterS: {
      label: 'Closes after healing',
      ifNull: 'not in this run',
      unit: 's',
      better: 'lower',
      value: (r) => inSeconds(closesAfterMs(r)),
    },
    openings: { label: 'Times opened', unit: 'count', value: (r) => openings(r).length },
    served: { label: 'Served', unit: 'count', better: 'higher', value: (r) => sumOf(r.trace.served) },
    failed: { label: 'Failed', unit: 'count', better: 'lower', value: (r) => sumOf(r.trace.failed) },
    refused: { label: 'Refused', unit: 'count', value: (r) => r.refusedMs.length },
    refusedWhileHealthy: { label: 'Refused while healthy', unit: 'count', better: 'lower', value: refusedWhileHealthy },
  },

  columns: {
    from: { label: 'From', unit: 's' },
    state: { label: 'State', unit: 'text' },
    lastsS: { label: 'Lasts', unit: 's' },
  },
  rows: ({ stays }) =>
    stays
      .slice(0, MAX_TABLE_ROWS)
      .map(({ state, fromMs, untilMs }) => ({ from: fromMs / 1000, state, lastsS: (untilMs - fromMs) / 1000 })),

  notices: ({ durationMs }, p) => [
    ...scriptNotices(params.payments.label, p.payments, durationMs),
    ...scriptNotices(params.calls.label, p.calls, durationMs),
  ],

  playback: ({ durationMs }, p) => ({
    durationMs,
    watchMs: Math.min(durationMs, 40_000),
    openAtMs: p.rate > 0 ? 0.4 * durationMs : lastCallMs(p) + 1000,
  }),

  listings: (_, p) => resilience4jListings(p),
});
