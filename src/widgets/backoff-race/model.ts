import type { Simulation } from '#sims/kernel/simulation.ts';
import { backoffMs, type Backoff } from '#sims/parts/client/backoff.ts';

export interface Race {
  /** Each millisecond in which anyone called, and how many did. */
  atMs: number[];
  callers: number[];
  calls: number;
  doneMs: number;
}

/** The server decides a whole millisecond at once and waits are rounded to match, which `Retry` cannot express. */
export function race(sim: Simulation, backoff: Backoff, clients: number, capacity: number): Race {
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
