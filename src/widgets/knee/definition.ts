import { SECOND_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatRate } from '#quantities/format.ts';
import { findKnee } from './model.ts';
import { params } from './params.ts';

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

  run: findKnee,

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
