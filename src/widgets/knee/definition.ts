import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { meanOf } from '#sims/record/buckets.ts';
import { formatRate } from '#quantities/format.ts';
import { choice, count, duration, rate, toggle, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';
import { runLoadTest, type LoadTest } from './model.ts';

const READINGS_AT_PEAK = 3;
/** A service that is back within this share of its knee has come down the way it went up. */
const SAME_WAY_SHARE = 0.88;

const params = {
  peak: rate({
    label: 'Turn back at',
    default: 140,
    min: 1,
    max: 1e9,
    slider: { min: 40, max: 160, step: 5 },
    group: 'Test',
  }),
  climb: duration({
    label: 'Time each way',
    default: 5 * MINUTE_MS,
    min: 30 * SECOND_MS,
    max: 12 * HOUR_MS,
    slider: { min: MINUTE_MS, max: 20 * MINUTE_MS, step: MINUTE_MS },
    group: 'Test',
  }),
  workers: count({
    label: 'Workers',
    default: 8,
    min: 1,
    max: 100_000,
    slider: { min: 1, max: 16, step: 1 },
    group: 'Server',
  }),
  work: duration({
    label: 'Mean work',
    default: 80,
    min: 0.01,
    max: MINUTE_MS,
    slider: { min: 10, max: 500, step: 'log' },
    group: 'Server',
  }),
  queue: choice({
    label: 'Queue',
    options: { fifo: 'Oldest first', deadline: 'Drop expired', bounded: 'Bounded', lifo: 'Newest first' },
    default: 'fifo',
    group: 'Server',
  }),
  limit: count({
    label: 'Queue limit',
    default: 40,
    min: 0,
    max: 1e6,
    slider: { min: 10, max: 200, step: 10 },
    group: 'Server',
    usedWhen: { param: 'queue', is: ['bounded'] },
  }),
  timeout: duration({
    label: 'Timeout',
    default: SECOND_MS,
    min: 1,
    max: 10 * MINUTE_MS,
    slider: { min: 500, max: 30 * SECOND_MS, step: 'log' },
    group: 'Callers',
  }),
  retries: count({
    label: 'Retries',
    default: 3,
    min: 0,
    max: 100,
    slider: { min: 0, max: 4, step: 1 },
    group: 'Callers',
  }),
  budget: toggle({ label: 'Retry budget', hint: 'gRPC’s, with 10 tokens.', default: false, group: 'Callers' }),
};

export type Params = ValuesOf<typeof params>;

export interface Result extends LoadTest {
  capacityPerS: number;
  peakGoodputPerS: number;
  /** Whether the way down matches the way up. */
  retraces: boolean;
  /** The same test with a plain queue and no budget; null if this is that test. */
  undefended: LoadTest | null;
}

export default defineWidget({
  title: 'Past the knee, and back',
  summary: 'A load test that goes past capacity and comes back down. The way back can differ from the way up.',
  version: 2,
  changes: { 2: 'A service whose queue is piling up no longer counts as keeping up, however long its callers wait.' },
  params,
  presets: {
    timid: { title: 'A test that stops at the expected peak', params: { peak: 80, retries: 0 } },
    loop: { title: 'Past capacity, with no retries', params: { retries: 0 } },
    cliff: { title: 'Past capacity, with three retries', params: {} },
    deadline: { title: 'Dropping expired requests', params: { queue: 'deadline' } },
    bounded: { title: 'A bounded queue', params: { queue: 'bounded' } },
  },
  assumptions: [
    'The generator starts requests on an even schedule, whatever became of the ones before. Load counts first attempts only.',
    'Work times are exponential. A caller that times out resends at once, and accepts a refusal.',
    'Every queue but “Oldest first” drops a request that is past its deadline when its turn comes.',
    'Refusing or dropping a request is free, and a long queue does not slow the server down or exhaust its memory.',
    'The test takes 35 readings each way. The service keeps up while 95% of the requests that end in a reading are served in time, the load is within 5% of its capacity, and its queue holds under twenty requests for each worker, or under a second of work.',
    'Except at a cliff, the picture averages each reading with its neighbours. The table has them as they were taken.',
    'The knee is the reading with the most goodput on the way up, before the service first fails to keep up.',
  ],
  random: true,
  heavy: true,

  run(p, seed, { progress }): Result {
    const test = runLoadTest(p, seed, progress);
    const capacityPerS = (p.workers * SECOND_MS) / p.work;
    const isDefended = p.queue !== 'fifo' || (p.budget && p.retries > 0);
    const atPeak = [...test.up.slice(-READINGS_AT_PEAK), ...test.down.slice(0, READINGS_AT_PEAK)];
    return {
      ...test,
      capacityPerS,
      peakGoodputPerS: meanOf(atPeak.map(({ goodput }) => goodput)),
      // The knee can lie a little past capacity, because a queue takes time to build.
      retraces: !test.knee || (test.back?.load ?? -1) >= SAME_WAY_SHARE * Math.min(test.knee.load, capacityPerS),
      undefended: isDefended ? runLoadTest({ ...p, queue: 'fifo', budget: false }, seed, progress) : null,
    };
  },

  finding({ knee, back, retraces, peakGoodputPerS }, p) {
    if (!knee)
      return `The service keeps up all the way to ${formatRate(p.peak)} and back. This test never finds the knee.`;
    if (knee.load === 0) return 'The service fails to keep up even at the lightest load in this test.';
    const bends = `The knee is at ${formatRate(knee.load)}`;
    if (!back) return `${bends}. Past it the service does not keep up again, even as the load falls to nothing.`;
    if (!retraces) return `${bends}, but on the way down the service does not keep up until ${formatRate(back.load)}.`;
    return `${bends}. At the peak ${formatRate(Math.round(peakGoodputPerS))} are served, and the service comes back where it left.`;
  },

  metrics: {
    peakGoodput: { label: 'Goodput at the peak', unit: '/s', better: 'higher', value: (r) => r.peakGoodputPerS },
    knee: { label: 'Knee', unit: '/s', ifNull: 'not reached', better: 'higher', value: (r) => r.knee?.load ?? null },
    backAt: {
      label: 'Keeps up again from',
      unit: '/s',
      ifNull: 'not in this test',
      better: 'higher',
      value: (r) => r.back?.load ?? null,
    },
  },

  columns: {
    load: { label: 'Load', unit: '/s' },
    up: { label: 'Goodput on the way up', unit: '/s' },
    down: { label: 'Goodput on the way down', unit: '/s' },
  },

  rows: ({ up, down }) =>
    up.map(({ load, goodput }, index) => ({ load, up: goodput, down: down.at(-1 - index)!.goodput })),

  playback: ({ capacityPerS }, p) => ({
    durationMs: 2 * p.climb,
    watchMs: 16 * SECOND_MS,
    // On the way down, at a load that was easy on the way up.
    openAtMs: Math.round(p.climb * (2 - Math.min(0.75, (0.8 * capacityPerS) / p.peak))),
  }),
});
