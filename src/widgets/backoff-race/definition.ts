import { defineWidget } from '#contract/widget.ts';
import { formatCount, formatDuration } from '#quantities/format.ts';
import { jittered, runRaces } from './model.ts';
import { params } from './params.ts';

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

  run: runRaces,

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
  notices: (_, p) => [p.cap < p.base && 'The longest wait is shorter than the first, so no wait ever doubles.'],
  playback: ({ shownMs }) => ({
    durationMs: shownMs,
    watchMs: 14_000,
    stepMs: Math.ceil(shownMs / 600),
    isSlowMoving: true,
  }),
});
