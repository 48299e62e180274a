import { defineWidget } from '#contract/widget.ts';
import { formatCount } from '#quantities/format.ts';
import { runContention, type Result, type Score } from './model.ts';
import { params } from './params.ts';

const best = (result: Result, column: keyof Score): Result[number] =>
  result.reduce((least, other) => (other[column] < least[column] ? other : least));

export default defineWidget({
  title: 'Many writers, one row',
  summary: 'Marc Brooker’s 2015 experiment on backoff and jitter, rerun for any number of clients.',
  version: 1,
  params,
  presets: {
    original: { title: 'A hundred clients', params: {} },
    crowd: { title: '190 clients, where the ranking changes', params: { clients: 190 } },
  },
  assumptions: [
    'Every client starts at once, reads the row’s version, and writes only if it is unchanged. It stops after one successful write.',
    'An attempt is four network hops, each normally distributed with a deviation of a fifth of its mean. The server takes no time.',
    'As in the original, only writes count as calls, and the base is doubled before the first retry.',
    'The chosen number of clients is averaged over the trials. The other points of a curve have two trials each, so they wobble.',
    'The close-up is a trial of its own with at most six clients, who collide far less than a crowd does.',
  ],
  random: true,
  heavy: true,

  run: runContention,

  finding(result, p) {
    if (p.clients === 1) return 'One client has nobody to collide with, so the policy makes no difference.';
    const fewest = best(result, 'calls').calls;
    const thrifty = result.filter(({ calls }) => calls === fewest).map(({ label }) => `“${label}”`);
    const calls =
      thrifty.length === result.length
        ? 'every policy makes the same number of calls'
        : `${thrifty.join(' and ')} ${thrifty.length > 1 ? 'tie for' : 'makes'} the fewest calls`;
    return `At ${formatCount(p.clients)} clients, ${calls} and “${best(result, 'doneMs').label}” finishes first.`;
  },

  metrics: {
    fewestCalls: { label: 'Fewest calls', unit: 'count', better: 'lower', value: (r) => best(r, 'calls').calls },
    soonestMs: { label: 'Soonest finish', unit: 'ms', better: 'lower', value: (r) => best(r, 'doneMs').doneMs },
  },
  columns: {
    policy: { label: 'Policy', unit: 'text' },
    calls: { label: 'Calls', unit: 'count' },
    doneMs: { label: 'All done after', unit: 'ms' },
  },
  rows: (result) => result.map(({ policy, calls, doneMs }) => ({ policy, calls, doneMs })),
});
