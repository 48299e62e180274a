import { hasAftermath, type Recovery, type Trouble } from '#sims/judge/recovery.ts';
import { constant, exponential } from '#sims/kernel/distributions.ts';
import { Refusal } from '#sims/kernel/limits.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { rulesOf } from '#sims/parts/server/queue.ts';
import { withBurst } from '#sims/parts/client/traffic.ts';
import { meanOf, sumOf } from '#sims/record/buckets.ts';
import { judgeSingleService, type SingleServiceRun } from '#sims/scenarios/single-service.ts';
import { formatClock, formatDuration, formatNumber, formatPercent } from '#quantities/format.ts';
import { choice, count, duration, rate, toggle, type ValuesOf } from '#contract/params.ts';
import { inSeconds, offerToRunOn, RECOVERED_MEANS, RECOVERS_AFTER } from '#topics/recovery.ts';
import { defineWidget } from '#contract/widget.ts';

const WINDOWS = 10;
const RATE = { min: 0, max: 1e9, slider: { min: 0, max: 300, step: 5 }, group: 'Traffic' };
const MOMENT = {
  min: 0,
  max: 7 * DAY_MS,
  slider: { min: 0, max: 5 * MINUTE_MS, step: 5 * SECOND_MS },
  group: 'Traffic',
};

const params = {
  load: rate({ ...RATE, label: 'Normal load', default: 80 }),
  burst: rate({ ...RATE, label: 'Burst', default: 150 }),
  from: duration({ ...MOMENT, label: 'Burst starts', default: 60 * SECOND_MS }),
  until: duration({ ...MOMENT, label: 'Burst ends', default: 90 * SECOND_MS }),
  duration: duration({
    ...MOMENT,
    label: 'Length of the run',
    default: 5 * MINUTE_MS,
    min: SECOND_MS,
    slider: { min: 10 * SECOND_MS, max: 30 * MINUTE_MS, step: 'log' },
  }),
  regular: toggle({
    label: 'No randomness',
    hint: 'Requests come at even gaps, and each takes exactly the mean work.',
    default: false,
    group: 'Traffic',
  }),
  workers: count({
    label: 'Workers',
    default: 1,
    min: 1,
    max: 100_000,
    slider: { min: 1, max: 16, step: 1 },
    group: 'Server',
  }),
  work: duration({
    label: 'Mean work',
    default: 10,
    min: 0.01,
    max: 60 * MINUTE_MS,
    slider: { min: 1, max: SECOND_MS, step: 'log' },
    group: 'Server',
  }),
  limit: count({
    label: 'Queue limit',
    default: 50,
    min: 0,
    max: 1e6,
    slider: { min: 1, max: 1000, step: 'log' },
    group: 'Server',
    usedWhen: { param: 'queue', is: ['bounded'] },
  }),
  queue: choice({
    label: 'Queue',
    options: {
      fifo: 'Oldest first',
      deadline: 'Drop expired',
      bounded: 'Bounded',
      lifo: 'Newest first',
      codel: 'CoDel',
    },
    default: 'fifo',
    group: 'Server',
  }),
  timeout: duration({
    label: 'Timeout',
    default: SECOND_MS,
    min: 1,
    max: DAY_MS,
    none: 'none',
    slider: { min: 100, max: 30 * SECOND_MS, step: 'log' },
    group: 'Callers',
  }),
  retries: count({
    label: 'Retries',
    default: 3,
    min: 0,
    max: 100,
    slider: { min: 0, max: 6, step: 1 },
    group: 'Callers',
  }),
  retryRefused: toggle({ label: 'Retry refusals too', default: false, group: 'Callers' }),
};

export type Params = ValuesOf<typeof params>;

export interface Result extends SingleServiceRun, Recovery {
  capacityPerS: number;
  finalGoodputPerS: number;
}

function burstOf({ from, until, duration }: Params): Trouble {
  return from < Math.min(until, duration) ? { fromMs: from, untilMs: until } : { fromMs: 0, untilMs: 0 };
}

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

  run(p, seed, { progress }): Result {
    if (p.until < p.from) {
      throw new Refusal(
        `“Burst ends” (${formatDuration(p.until)}) is before “Burst starts” (${formatDuration(p.from)}). Move one of them.`,
      );
    }
    const run = judgeSingleService(
      {
        traffic: withBurst(p.load, p.burst, p.from, p.until),
        durationMs: p.duration,
        workers: p.workers,
        evenly: p.regular,
        work: (p.regular ? constant : exponential)(p.work),
        queue: rulesOf(p.queue, p.limit),
        timeoutMs: p.timeout,
        retry: { retries: p.retries, retryOn: p.retryRefused ? ['timeout', 'refused'] : ['timeout'] },
        followRequests: true,
      },
      burstOf(p),
      seed,
      progress,
    );
    const { goodput } = run.server;
    return {
      ...run,
      capacityPerS: (p.workers * SECOND_MS) / p.work,
      finalGoodputPerS: meanOf(goodput, goodput.length - goodput.length / WINDOWS),
    };
  },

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
    wasted: {
      label: 'Work done for nobody',
      unit: 'count',
      better: 'lower',
      value: (r, p) => totalSinceBurst(r.server.wasted, r, p),
    },
    deepestQueue: { label: 'Deepest queue', unit: 'count', better: 'lower', value: (r) => r.server.deepestQueue },
    recoversAfterS: { ...RECOVERS_AFTER, value: (r) => inSeconds(r.recoveryMs) },
    finalGoodput: { label: 'Goodput at the end', unit: '/s', better: 'higher', value: (r) => r.finalGoodputPerS },
    failed: {
      label: 'Requests that failed',
      unit: 'count',
      better: 'lower',
      value: (r) => sumOf(r.callers.bad),
    },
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

  rows({ server }, p) {
    const size = server.offered.length / WINDOWS;
    return Array.from({ length: WINDOWS }, (_, index) => {
      const mean = (perS: number[]): number => meanOf(perS, index * size, (index + 1) * size);
      const { offered, goodput, wasted, refused, dropped } = server;
      const from = (index * p.duration) / WINDOWS / SECOND_MS;
      return {
        from,
        offered: mean(offered),
        goodput: mean(goodput),
        wasted: mean(wasted),
        refused: mean(refused),
        dropped: mean(dropped),
      };
    });
  },

  notices({ usualBadShare }, p) {
    if (p.from >= p.duration) return ['The run ends before the burst starts. Lengthen the run to see it.'];
    return usualBadShare > 0.02
      ? [`Even before the burst, ${formatPercent(100 * usualBadShare, 2)} of requests fail.`]
      : [];
  },

  playback: (result, p) => ({
    durationMs: p.duration,
    watchMs: Math.min(p.duration, 40 * SECOND_MS),
    openAtMs: Math.min(p.duration, tippingMs(result, p)),
    stepMs: Math.max(p.work / 2, p.duration / 3000),
  }),
});
