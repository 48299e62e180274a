import { hasAftermath } from '#sims/judge/recovery.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { meanOf, sumOf } from '#sims/record/buckets.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatClock, formatDuration, formatNumber, formatPercent } from '#quantities/format.ts';
import { inSeconds, offerToRunOn, RECOVERED_MEANS, RECOVERS_AFTER } from '#topics/recovery.ts';
import { DEEPEST_QUEUE, FINAL_GOODPUT, WASTED_WORK, windowRows } from '#topics/overload.ts';
import { burstOf, WINDOWS, runOverload, type Result } from './model.ts';
import { params, type Params } from './params.ts';

/** Attempts at these rates, from the start of the burst on. */
function totalSinceBurst(perS: number[], { server }: Result, { from }: Params): number {
  return Math.round((sumOf(perS, Math.floor(from / server.bucketMs)) * server.bucketMs) / SECOND_MS);
}

/** A moment when the head of the queue has been abandoned and its tail has not; failing that, late in the burst. */
function tippingMs({ spans }: Result, { from, until, timeout, work }: Params): number {
  const { arrivedMs, startedMs } = spans!;
  const waitedMs = (atMs: number, span: number): number => atMs - arrivedMs[span]!;
  const overdueMs = startedMs.find((atMs, span) => atMs > from && waitedMs(atMs, span) > 1.3 * timeout) ?? Infinity;
  return Math.round((overdueMs < Infinity ? overdueMs : (from + 3 * until) / 4) + work / 4);
}

export default defineWidget({
  title: 'A queue under overload',
  summary: 'Requests queue, expire and are retried. A short burst can leave a server busy and serving nobody.',
  version: 2,
  changes: {
    2: 'Recovery is now timed to the second in a run of any length, and means about as good as before the burst.',
  },
  params,
  presets: {
    small: {
      title: 'A queue small enough to follow',
      params: {
        regular: true,
        work: 500,
        load: 1,
        burst: 4,
        from: 5 * SECOND_MS,
        until: 11 * SECOND_MS,
        duration: 30 * SECOND_MS,
        timeout: 3 * SECOND_MS,
        retries: 0,
        limit: 4,
      },
      sliders: {
        load: { min: 0.2, max: 2, step: 0.1 },
        burst: { min: 1, max: 8, step: 0.5 },
        timeout: { min: SECOND_MS, max: 10 * SECOND_MS, step: 250 },
        retries: { min: 0, max: 3, step: 1 },
        limit: { min: 1, max: 16, step: 1 },
      },
    },
    'no-retries': { title: 'A burst, with no retries', params: { retries: 0 } },
    storm: { title: 'A burst, with three retries', params: {} },
    bounded: { title: 'A bounded queue', params: { queue: 'bounded' } },
    lifo: { title: 'Newest first', params: { queue: 'lifo' } },
    'deadline-trap': {
      title: 'A deadline check that is not enough',
      params: { queue: 'deadline', workers: 8, work: 80 },
    },
  },
  assumptions: [
    'Unless randomness is off, requests arrive at random (Poisson). They keep coming whatever happens to the ones before.',
    'Work times are exponential. A retry draws its own.',
    'A caller that times out resends at once. The server is not told, and its copy keeps its place in the queue.',
    'Refusing or dropping a request costs the server nothing, and a long queue does not slow it down.',
    'Every queue but “Oldest first” and CoDel drops a request that is past its deadline when its turn comes.',
    '“Newest first” serves in order until the queue has not been empty for 100 ms. That threshold is the book’s own.',
    RECOVERED_MEANS,
    'In the scene, travel to and from the server is drawn slowly, for a sample of requests. In the model it takes no time.',
  ],
  random: true,

  run: runOverload,

  finding({ recoveryMs, relapse, ending, finalGoodputPerS, callers, server }, p) {
    if (sumOf(callers.started) === 0) return 'No request arrives in this run.';
    const served =
      finalGoodputPerS === 0
        ? 'nobody is served in time'
        : `${formatNumber(finalGoodputPerS, 2)} a second are served in time`;
    if (!hasAftermath(burstOf(p), p.duration)) return `By the end of the run, ${served}.`;
    const clock = (ms: number): string => formatClock(ms, p.duration).replace('.0 ', ' ');
    const ends = `The burst ends at ${clock(p.until)}`;
    if (recoveryMs === null) {
      const atEnd = `${ends}. At ${clock(p.duration)}`;
      if (ending === 'undecided') return `${ends}, and the run stops too soon to say whether the service recovers.`;
      if (ending === 'improving')
        return `${ends}. The service has not recovered by ${clock(p.duration)}, but it is catching up.`;
      if (finalGoodputPerS > 0.9 * p.load) return `${atEnd} callers are still served worse than before it.`;
      const isBusy = meanOf(server.busy, server.busy.length - server.busy.length / WINDOWS) > 0.99 * p.workers;
      const asked = finalGoodputPerS === 0 ? '' : `, of ${formatNumber(p.load)} asked`;
      return `${atEnd} ${isBusy ? 'the server is still flat out, and ' : ''}${served}${asked}.`;
    }
    const again = ending === 'well' ? '' : ` They fail again from ${clock(relapse!.fromMs)}.`;
    if (recoveryMs === 0) return `${ends}, and callers are served as usual straight away.${again}`;
    return `${ends}, and it takes another ${formatDuration(recoveryMs)} until callers are served as usual.${again}`;
  },

  offer: (result, p) => offerToRunOn(result, p.duration, params.duration),

  metrics: {
    served: {
      label: 'Served in time, from the burst on',
      unit: 'count',
      better: 'higher',
      value: (r, p) => totalSinceBurst(r.server.goodput, r, p),
    },
    wasted: { ...WASTED_WORK, value: (r, p) => totalSinceBurst(r.server.wasted, r, p) },
    deepestQueue: { ...DEEPEST_QUEUE, value: (r) => r.server.deepestQueue },
    recoversAfterS: { ...RECOVERS_AFTER, value: (r) => inSeconds(r.recoveryMs) },
    finalGoodput: { ...FINAL_GOODPUT, value: (r) => r.finalGoodputPerS },
    failed: { label: 'Requests that failed', unit: 'count', better: 'lower', value: (r) => sumOf(r.callers.bad) },
    p99Ms: {
      label: 'p99 of requests that succeeded',
      unit: 'ms',
      ifNull: 'none',
      better: 'lower',
      value: (r) => r.p99LatencyMs,
    },
    unfinished: { label: 'Requests unfinished at the end', unit: 'count', value: (r) => r.unfinished },
  },

  columns: {
    from: { label: 'From', unit: 's' },
    offered: { label: 'Sent', unit: '/s' },
    goodput: { label: 'Served in time', unit: '/s' },
    wasted: { label: 'Answered too late', unit: '/s' },
    refused: { label: 'Refused', unit: '/s' },
    dropped: { label: 'Dropped as expired', unit: '/s' },
  },

  rows: ({ server: { offered, goodput, wasted, refused, dropped } }, p) =>
    windowRows({ offered, goodput, wasted, refused, dropped }, WINDOWS, p.duration),
  notices({ usualBadShare }, p) {
    if (p.from >= p.duration) return ['The run ends before the burst starts. Lengthen the run to see it.'];
    return [
      usualBadShare > 0.02 && `Even before the burst, ${formatPercent(100 * usualBadShare, 2)} of requests fail.`,
    ];
  },

  playback: (result, p) => ({
    durationMs: p.duration,
    watchMs: Math.min(p.duration, 40 * SECOND_MS),
    openAtMs: Math.min(p.duration, tippingMs(result, p)),
    stepMs: Math.max(p.work / 2, p.duration / 3000),
  }),
});
