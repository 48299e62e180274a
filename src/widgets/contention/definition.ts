import { checkAttempts } from '#sims/kernel/limits.ts';
import { mix } from '#sims/kernel/random.ts';
import { BACKOFF_LABELS } from '#sims/parts/client/backoff-labels.ts';
import { BACKOFF_NAMES, type BackoffName } from '#sims/parts/client/backoff.ts';
import { formatCount } from '#quantities/format.ts';
import { choice, count, duration, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';
import { contend, writesOf, type Score, type Write } from './model.ts';

const POLICIES = BACKOFF_NAMES.filter((policy) => policy !== 'grpc');
const CURVE_SHARES = [0.01, 0.05, 0.12, 0.25, 0.45, 0.7, 1];
const CURVE_TRIALS = 2;
const CLOSE_UP_CLIENTS = 6;
const TIME = { min: 1, max: 60_000 };

const params = {
  clients: count({ label: 'Clients', default: 100, min: 1, max: 2000, slider: { min: 10, max: 190, step: 10 } }),
  base: duration({ ...TIME, label: 'Base wait', default: 5, slider: { min: 1, max: 500, step: 'log' } }),
  cap: duration({ ...TIME, label: 'Longest wait', default: 2000, slider: { min: 50, max: 10_000, step: 'log' } }),
  hop: duration({ ...TIME, label: 'Network hop', default: 10, slider: { min: 1, max: 100, step: 'log' } }),
  trials: count({ label: 'Trials', default: 8, min: 1, max: 1000, slider: [1, 2, 4, 8, 16, 32] }),
  closeUp: choice({
    label: 'Close-up',
    hint: 'The policy that is drawn in detail. It changes no number.',
    options: Object.fromEntries(POLICIES.map((policy) => [policy, BACKOFF_LABELS[policy]])),
    default: 'full',
    hidden: true,
  }),
};

export type Params = ValuesOf<typeof params>;

/** Each policy's score at the chosen number of clients, its curve, and a trial small enough to follow. */
export type Result = (Score & {
  policy: BackoffName;
  label: string;
  curve: (Score & { clients: number })[];
  closeUp: Write[];
})[];

const best = (result: Result, column: keyof Score): Result[number] =>
  result.reduce((least, other) => (other[column] < least[column] ? other : least));

/** Choosing another close-up needs no new run. */
let last: { key: string; result: Result } | undefined;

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

  run(p, seed, { progress }): Result {
    // The five policies together make at most about one call for each pair of clients, and the curves twice that.
    checkAttempts(p.clients * (p.clients + 20) * (p.trials + 2 * CURVE_TRIALS), 'Lower the clients or the trials.');
    const key = JSON.stringify([{ ...p, closeUp: null }, seed]);
    if (last?.key === key) return last.result;
    const seeds = Array.from({ length: Math.max(p.trials, CURVE_TRIALS) }, (_, trial) => mix(seed, trial));
    const counts = CURVE_SHARES.map((share) => Math.round(share * Math.max(190, p.clients)))
      .filter((clients) => Math.abs(clients - p.clients) > clients / 20)
      .concat(p.clients)
      .sort((a, b) => a - b);
    const result = POLICIES.map((policy, index) => {
      progress(index / POLICIES.length);
      const backoff = { policy, baseMs: p.base, capMs: p.cap };
      const closeUp = writesOf(Math.min(p.clients, CLOSE_UP_CLIENTS), backoff, p.hop, seeds[0]!);
      const curve = counts.map((clients) => {
        const trials = seeds.slice(0, clients === p.clients ? p.trials : CURVE_TRIALS);
        return { clients, ...contend(clients, backoff, p.hop, trials) };
      });
      return { ...curve[counts.indexOf(p.clients)]!, policy, label: BACKOFF_LABELS[policy], curve, closeUp };
    });
    last = { key, result };
    return result;
  },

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
