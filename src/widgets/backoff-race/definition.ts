import { checkAttempts } from '#sims/kernel/limits.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import { BACKOFF_LABELS } from '#sims/parts/client/backoff-labels.ts';
import { BACKOFF_NAMES, type BackoffName } from '#sims/parts/client/backoff.ts';
import { formatCount, formatDuration } from '#quantities/format.ts';
import { choice, count, duration, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';
import { race, type Race } from './model.ts';

const WAIT = { min: 1, max: 3_600_000 };

const params = {
  clients: count({ label: 'Clients', default: 1000, min: 1, max: 1e6, slider: { min: 20, max: 3000, step: 'log' } }),
  capacity: count({
    label: 'Accepted per millisecond',
    default: 10,
    min: 1,
    max: 1e6,
    slider: { min: 5, max: 100, step: 5 },
  }),
  base: duration({ ...WAIT, label: 'First wait', default: 1, slider: { min: 1, max: 200, step: 'log' } }),
  cap: duration({ ...WAIT, label: 'Longest wait', default: 1000, slider: { min: 5, max: 5000, step: 'log' } }),
  lanes: choice({ label: 'Policies', options: { plain: 'Without jitter', all: 'All six' }, default: 'all' }),
  shown: duration({
    label: 'Time shown',
    hint: 'By default, until the last jittered policy has finished.',
    default: Infinity,
    min: 10,
    max: 86_400_000,
    none: 'to fit',
    slider: { min: 50, max: 100_000, step: 'log' },
  }),
};

export type Params = ValuesOf<typeof params>;

export interface Result {
  lanes: (Race & { policy: BackoffName; label: string })[];
  shownMs: number;
}

const jittered = ({ lanes }: Pick<Result, 'lanes'>, column: 'calls' | 'doneMs'): number[] =>
  lanes.slice(2).map((lane) => lane[column]);

export default defineWidget({
  title: 'The backoff race',
  summary: 'A thousand clients call at once. Six ways of waiting race to get them all served with the fewest calls.',
  version: 1,
  params,
  presets: {
    herd: { title: 'Backoff without jitter', params: { lanes: 'plain', shown: 600 } },
    six: { title: 'Six policies', params: {} },
    patient: { title: 'A first wait that fits the crowd', params: { base: 100, cap: 150 } },
  },
  assumptions: [
    'Every client calls at time 0, and keeps trying until it is accepted. Nobody else arrives.',
    'Each millisecond the server accepts up to its capacity, in random order, and refuses the rest. Refusing costs it nothing, which flatters the policy with no backoff.',
    'The network takes no time and all clocks agree, so a herd stays perfectly in step. Real delays blur it a little.',
    'Waits are rounded to whole milliseconds, and are at least 1. Decorrelated jitter remembers the unrounded wait.',
    'Decorrelated jitter follows the published formula, so many of its long waits are exactly the cap. Only gRPC’s jitter can pass the cap.',
  ],
  random: true,

  run(p, seed, { progress }): Result {
    // A herd in step is the worst case. Jitter comes near it only when the cap leaves no room to spread.
    const herdCalls = (p.clients * (p.clients / p.capacity + 1)) / 2;
    checkAttempts(
      herdCalls * (2 + Math.min(4, 8 / p.cap)) + 4 * p.clients,
      'Lower “Clients”, or raise “Accepted per millisecond”.',
    );
    const lanes = BACKOFF_NAMES.map((policy, index) => {
      progress(index / BACKOFF_NAMES.length);
      const backoff = { policy, baseMs: p.base, capMs: p.cap };
      return { policy, label: BACKOFF_LABELS[policy], ...race(new Simulation(seed), backoff, p.clients, p.capacity) };
    });
    const fitMs = Math.ceil(Math.max(...jittered({ lanes }, 'doneMs')) * 1.06 + 10);
    return { lanes, shownMs: p.shown === Infinity ? fitMs : p.shown };
  },

  finding(result, p) {
    if (p.clients <= p.capacity) return 'The server accepts every client at once, so nobody has to wait.';
    const [none, herd] = [result.lanes[0]!, result.lanes[1]!];
    const plain = `${formatCount(herd.calls)} calls in ${formatDuration(herd.doneMs)}`;
    if (p.lanes === 'plain')
      return `Exponential backoff makes the same ${plain}. Without it they take ${formatDuration(none.doneMs)}.`;
    const calls = formatCount(Math.max(...jittered(result, 'calls')));
    const time = formatDuration(Math.max(...jittered(result, 'doneMs')));
    return `Backoff alone makes ${plain}. With jitter, at most ${calls} in ${time}.`;
  },

  metrics: {
    fewestCalls: {
      label: 'Fewest calls with jitter',
      unit: 'count',
      better: 'lower',
      value: (r) => Math.min(...jittered(r, 'calls')),
    },
    soonestMs: {
      label: 'Soonest finish with jitter',
      unit: 'ms',
      better: 'lower',
      value: (r) => Math.min(...jittered(r, 'doneMs')),
    },
  },
  columns: {
    policy: { label: 'Policy', unit: 'text' },
    calls: { label: 'Calls', unit: 'count' },
    doneMs: { label: 'All served after', unit: 'ms' },
  },
  rows: ({ lanes }) => lanes.map(({ policy, calls, doneMs }) => ({ policy, calls, doneMs })),
  notices: (_, p) => (p.cap < p.base ? ['The longest wait is shorter than the first, so no wait ever doubles.'] : []),
  playback: ({ shownMs }) => ({ durationMs: shownMs, watchMs: 14_000, stepMs: Math.ceil(shownMs / 600) }),
});
