import { checkAttempts } from '#sims/kernel/limits.ts';
import { memo } from '#sims/kernel/memo.ts';
import { mix } from '#sims/kernel/random.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import { BACKOFF_LABELS } from '#sims/parts/client/backoff-labels.ts';
import type { Backoff, BackoffName } from '#sims/parts/client/backoff.ts';
import { Retry } from '#sims/parts/client/retry.ts';
import { Attempt, type Caller } from '#sims/parts/service.ts';
import type { RunContext } from '#contract/widget.ts';
import { POLICIES, type Params } from './params.ts';

const CURVE_SHARES = [0.01, 0.05, 0.12, 0.25, 0.45, 0.7, 1];
const CURVE_TRIALS = 2;
const CLOSE_UP_CLIENTS = 6;

export interface Score {
  calls: number;
  doneMs: number;
}

/** One attempt, as the row saw it. */
export type Write = [writer: number, readMs: number, writtenMs: number, won: boolean];

const tenths = (ms: number): number => Math.round(ms * 10) / 10;

/** The original doubles the base before the first retry, and does not wait at all when there is no backoff. */
function asInOriginal({ policy, baseMs, capMs }: Backoff): Backoff {
  if (policy === 'none') return { policy, baseMs: 0, capMs: 0 };
  return { policy, baseMs: policy === 'decorrelated' ? baseMs : 2 * baseMs, capMs };
}

/** Every client starts at once and writes once, to a row that takes a write only if its version is the one read. */
function trial(clients: number, backoff: Backoff, hopMs: number, seed: number, log?: Write[]): Score {
  const sim = new Simulation(seed);
  const network = sim.random('network');
  // Hops are normal, so their sum can be drawn at once.
  const afterHops = (hops: number, run: () => void): void =>
    sim.after(Math.abs(network.normal(hops * hopMs, (Math.sqrt(hops) * hopMs) / 5)), { run });
  let [writes, version] = [0, 0];
  function call(attempt: Attempt, caller: Caller): void {
    afterHops(1, () => {
      const versionRead = version;
      const readMs = sim.nowMs;
      afterHops(2, () => {
        writes++;
        const won = versionRead === version;
        if (won) version++;
        log?.push([attempt.request, tenths(readMs), tenths(sim.nowMs), won]);
        afterHops(1, () => caller.complete(won ? 'ok' : 'failed'));
      });
    });
  }
  const client = new Retry(sim, { retries: Infinity, retryOn: ['failed'], backoff }, { call });
  for (let index = 0; index < clients; index++) client.call(new Attempt(index), { complete() {} });
  sim.runToEnd();
  return { calls: writes, doneMs: sim.nowMs };
}

// Most trials outlast a change: the curves do not depend on the chosen clients, nor “no backoff” on the waits.
const TRIALS_KEPT = 1000;
const trials = memo<Score>(TRIALS_KEPT);

/** The mean over the trials, one for each seed. */
export function contend(clients: number, backoff: Backoff, hopMs: number, seeds: number[]): Score {
  const waits = asInOriginal(backoff);
  const scores = seeds.map((seed) => trials([clients, waits, hopMs, seed], () => trial(clients, waits, hopMs, seed)));
  const mean = (column: keyof Score): number => scores.reduce((sum, score) => sum + score[column], 0) / seeds.length;
  return { calls: mean('calls'), doneMs: mean('doneMs') };
}

/** Every write of one trial, in the order in which they reach the row. */
export function writesOf(clients: number, backoff: Backoff, hopMs: number, seed: number): Write[] {
  const log: Write[] = [];
  trial(clients, asInOriginal(backoff), hopMs, seed, log);
  return log;
}

/** Each policy's score at the chosen number of clients, its curve, and a trial small enough to follow. */
export type Result = (Score & {
  policy: BackoffName;
  label: string;
  curve: (Score & { clients: number })[];
  closeUp: Write[];
})[];

export function runContention(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  // The five policies together make at most about one call for each pair of clients, and the curves twice that.
  checkAttempts(p.clients * (p.clients + 20) * (p.trials + 2 * CURVE_TRIALS), 'Lower the clients or the trials.');
  const seeds = Array.from({ length: Math.max(p.trials, CURVE_TRIALS) }, (_, trial) => mix(seed, trial));
  const counts = CURVE_SHARES.map((share) => Math.round(share * Math.max(190, p.clients)))
    .filter((clients) => Math.abs(clients - p.clients) > clients / 20)
    .concat(p.clients)
    .sort((a, b) => a - b);
  return POLICIES.map((policy, index) => {
    progress(index / POLICIES.length);
    const backoff = { policy, baseMs: p.base, capMs: p.cap };
    const closeUp = writesOf(Math.min(p.clients, CLOSE_UP_CLIENTS), backoff, p.hop, seeds[0]!);
    const curve = counts.map((clients) => {
      const used = seeds.slice(0, clients === p.clients ? p.trials : CURVE_TRIALS);
      return { clients, ...contend(clients, backoff, p.hop, used) };
    });
    return { ...curve[counts.indexOf(p.clients)]!, policy, label: BACKOFF_LABELS[policy], curve, closeUp };
  });
}
