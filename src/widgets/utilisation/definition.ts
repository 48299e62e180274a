import { defineWidget } from '#contract/widget.ts';
import { formatDuration, formatPercent, plural } from '#quantities/format.ts';
import { slowdownAt } from './curve.ts';
import { runUtilisation } from './model.ts';
import { params } from './params.ts';
import { peakTickOf, SCENE_TICKS } from './scene.ts';

const TABLE_PERCENTS = [10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 99];

export default defineWidget({
  title: 'Where the curve bends',
  summary:
    'Drag a server towards full and watch its queue. Uneven work brings the bend closer, and a larger pool puts it off.',
  version: 1,
  params,
  presets: {
    one: { title: 'One worker', params: {} },
    uneven: { title: 'Uneven work', params: { spread: 2 } },
    pool: { title: 'A pool of eight', params: { workers: 8 } },
  },
  assumptions: [
    'Requests arrive at random (Poisson) and wait in one queue, in order. Nobody times out or retries.',
    'Workers do not slow each other down. Threads that share a processor or a lock do.',
    'The work is exponential at a spread of 1, fixed at 0, and otherwise log-normal.',
    'The mean is Erlang C’s, with the wait multiplied by (1 + spread²) ÷ 2. That is exact for one worker or a spread of 1, and otherwise an approximation, which overstates the wait for a pool with very uneven work.',
    'The scene is the stretch of a simulated run whose mean is nearest the formula’s. It shows at most 16 workers.',
  ],
  random: true,

  run: runUtilisation,

  finding: ({ meanMs }, p) =>
    `With ${plural(p.workers, 'worker')} ${formatPercent(p.busy)} busy, ${formatDuration(p.work)} of work takes ${formatDuration(meanMs)} on average.`,

  metrics: {
    meanMs: { label: 'Mean time, wait and work', unit: 'ms', better: 'lower', value: (r) => r.meanMs },
    waitMs: { label: 'Mean wait', unit: 'ms', better: 'lower', value: (r, p) => r.meanMs - p.work },
    waitingPercent: { label: 'Requests that have to wait', unit: '%', better: 'lower', value: (r) => r.waitingPercent },
    doublesAtPercent: {
      label: 'Utilisation at which the wait equals the work',
      unit: '%',
      better: 'higher',
      value: (r) => r.doublesAt,
    },
    sampleMeanMs: { label: 'Mean time in one simulated run', unit: 'ms', value: (r) => r.sampleMeanMs },
  },

  columns: { busy: { label: 'Utilisation', unit: '%' }, meanMs: { label: 'Mean time', unit: 'ms' } },
  rows: (_, p) => TABLE_PERCENTS.map((busy) => ({ busy, meanMs: p.work * slowdownAt(busy, p) })),

  playback: ({ sceneMs, visits }) => ({
    durationMs: sceneMs,
    watchMs: 40_000,
    openAtMs: (sceneMs * peakTickOf(visits)) / SCENE_TICKS,
  }),
});
