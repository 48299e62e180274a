import { checkAttempts } from '#sims/kernel/limits.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import { BACKOFF_LABELS } from '#sims/parts/client/backoff-labels.ts';
import { BACKOFF_NAMES, backoffMs, type Backoff, type BackoffName } from '#sims/parts/client/backoff.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Params } from './params.ts';

export interface Race {
  /** Each millisecond in which anyone called, and how many did. */
  atMs: number[];
  callers: number[];
  calls: number;
  doneMs: number;
}

/** The server decides a whole millisecond at once and waits are rounded to match, which `Retry` cannot express. */
function race(sim: Simulation, backoff: Backoff, clients: number, capacity: number): Race {
  const result: Race = { atMs: [], callers: [], calls: 0, doneMs: 0 };
  const random = sim.random(backoff.policy);
  const refusals = new Uint32Array(clients);
  const lastWaitMs = new Float64Array(clients).fill(backoff.baseMs);
  const due = new Map<number, number[]>();

  const server = {
    run(): void {
      const { nowMs } = sim;
      const crowd = due.get(nowMs)!;
      due.delete(nowMs);
      result.atMs.push(nowMs);
      result.callers.push(crowd.length);
      result.calls += crowd.length;
      result.doneMs = nowMs;
      for (let left = capacity; left > 0 && crowd.length > 0; left--) {
        crowd[random.below(crowd.length)] = crowd.at(-1)!;
        crowd.pop();
      }
      for (const client of crowd) {
        const waitMs = (lastWaitMs[client] = backoffMs(backoff, refusals[client]!++, lastWaitMs[client]!, random));
        callAt(nowMs + Math.max(1, Math.round(waitMs)), client);
      }
    },
  };

  function callAt(timeMs: number, client: number): void {
    sim.countAttempt();
    if (due.get(timeMs)?.push(client)) return;
    due.set(timeMs, [client]);
    sim.at(timeMs, server);
  }

  for (let client = 0; client < clients; client++) callAt(0, client);
  sim.runToEnd();
  return result;
}

export interface Result {
  lanes: (Race & { policy: BackoffName; label: string })[];
  shownMs: number;
}

export const jittered = ({ lanes }: Pick<Result, 'lanes'>, column: 'calls' | 'doneMs'): number[] =>
  lanes.slice(2).map((lane) => lane[column]);

export function runRaces(p: Params, seed: number, { progress }: RunContext<Result>): Result {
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
}
