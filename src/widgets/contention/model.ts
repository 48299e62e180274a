import type { Random } from '#sims/kernel/random.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import type { Backoff } from '#sims/parts/client/backoff.ts';
import { Retry } from '#sims/parts/client/retry.ts';
import { Attempt, type Caller, type Service } from '#sims/parts/service.ts';

export interface Score {
  calls: number;
  doneMs: number;
}

/** One attempt, as the row saw it. */
export type Write = [writer: number, readMs: number, writtenMs: number, won: boolean];

const tenths = (ms: number): number => Math.round(ms * 10) / 10;

/** A row that takes a write only if its version is still the one that the writer read. */
class VersionedRow implements Service {
  writes = 0;
  /** Kept only if it is given. */
  log?: Write[];
  private version = 0;
  private readonly sim: Simulation;
  private readonly network: Random;
  private readonly meanHopMs: number;

  constructor(sim: Simulation, meanHopMs: number) {
    this.sim = sim;
    this.network = sim.random('network');
    this.meanHopMs = meanHopMs;
  }

  call(attempt: Attempt, caller: Caller): void {
    this.afterHops(1, () => {
      const versionRead = this.version;
      const readMs = this.sim.nowMs;
      this.afterHops(2, () => {
        this.writes++;
        const won = versionRead === this.version;
        if (won) this.version++;
        this.log?.push([attempt.request, tenths(readMs), tenths(this.sim.nowMs), won]);
        this.afterHops(1, () => caller.complete(won ? 'ok' : 'failed'));
      });
    });
  }

  /** Hops are normal, so their sum can be drawn at once. */
  private afterHops(hops: number, run: () => void): void {
    const { sim, network, meanHopMs } = this;
    sim.after(Math.abs(network.normal(hops * meanHopMs, (Math.sqrt(hops) * meanHopMs) / 5)), { run });
  }
}

/** Every client starts at once and writes once. */
function trial(clients: number, { policy, baseMs, capMs }: Backoff, hopMs: number, seed: number, log?: Write[]): Score {
  // The original doubles the base before the first retry, and does not wait at all when there is no backoff.
  const backoff = { policy, capMs, baseMs: policy === 'none' ? 0 : policy === 'decorrelated' ? baseMs : 2 * baseMs };
  const sim = new Simulation(seed);
  const row = new VersionedRow(sim, hopMs);
  row.log = log;
  const client = new Retry(sim, { retries: Infinity, retryOn: ['failed'], backoff }, row);
  for (let index = 0; index < clients; index++) client.call(new Attempt(index), { complete() {} });
  sim.runToEnd();
  return { calls: row.writes, doneMs: sim.nowMs };
}

/** The mean over the trials, one for each seed. */
export function contend(clients: number, backoff: Backoff, hopMs: number, seeds: number[]): Score {
  const scores = seeds.map((seed) => trial(clients, backoff, hopMs, seed));
  const mean = (column: keyof Score): number => scores.reduce((sum, score) => sum + score[column], 0) / seeds.length;
  return { calls: mean('calls'), doneMs: mean('doneMs') };
}

/** Every write of one trial, in the order in which they reach the row. */
export function writesOf(clients: number, backoff: Backoff, hopMs: number, seed: number): Write[] {
  const log: Write[] = [];
  trial(clients, backoff, hopMs, seed, log);
  return log;
}
