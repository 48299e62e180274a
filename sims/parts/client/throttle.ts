import type { Random } from '../../kernel/random.ts';
import type { Simulation } from '../../kernel/simulation.ts';
import { succeeded, type Attempt, type Caller, type Outcome, type Service } from '../service.ts';

export interface ThrottleOptions {
  /** How many calls the client may send for each one accepted. Google prefers 2. */
  k: number;
  /** How far back the counts go; two minutes by default. */
  windowMs?: number;
  /** Names the random stream; each throttle in a run needs its own. */
  name?: string;
}

const SLICES = 60;

/** The chance that a client refuses its own call. `requests` includes those that it refused before. */
export function localRefusalChance(requests: number, accepts: number, k: number): number {
  return Math.max(0, (requests - k * accepts) / (requests + 1));
}

class ThrottledCall implements Caller {
  declare private readonly throttle: Throttle;
  declare private readonly caller: Caller;

  constructor(throttle: Throttle, caller: Caller) {
    this.throttle = throttle;
    this.caller = caller;
  }

  complete(outcome: Outcome): void {
    // An error is still an answer: the backend had room for the call.
    this.throttle.count(succeeded(outcome) || outcome === 'failed');
    this.caller.complete(outcome);
  }
}

/**
 * Client-side adaptive throttling: a client that is mostly turned away refuses some of its calls itself.
 * A call is counted when it ends, so that calls still in flight do not look like refusals.
 */
export class Throttle implements Service {
  requests = 0;
  accepts = 0;
  declare private readonly sim: Simulation;
  declare private readonly k: number;
  declare private readonly sliceMs: number;
  declare private readonly random: Random;
  declare private readonly inner: Service;
  private readonly requestsBySlice = new Uint32Array(SLICES);
  private readonly acceptsBySlice = new Uint32Array(SLICES);
  private slice = 0;

  constructor(sim: Simulation, options: ThrottleOptions, inner: Service) {
    this.sim = sim;
    this.k = options.k;
    this.sliceMs = (options.windowMs ?? 120_000) / SLICES;
    this.random = sim.random(options.name ?? 'throttle');
    this.inner = inner;
  }

  call(attempt: Attempt, caller: Caller): void {
    this.forgetOldSlices();
    if (this.random.at(attempt.key).chance(localRefusalChance(this.requests, this.accepts, this.k))) {
      this.count(false);
      caller.complete('refused');
    } else this.inner.call(attempt, new ThrottledCall(this, caller));
  }

  /** For the throttle's own calls. */
  count(accepted: boolean): void {
    this.forgetOldSlices();
    const at = this.slice % SLICES;
    this.requests++;
    this.requestsBySlice[at]!++;
    if (!accepted) return;
    this.accepts++;
    this.acceptsBySlice[at]!++;
  }

  private forgetOldSlices(): void {
    const current = Math.floor(this.sim.nowMs / this.sliceMs);
    for (let slice = Math.max(this.slice, current - SLICES) + 1; slice <= current; slice++) {
      const at = slice % SLICES;
      this.requests -= this.requestsBySlice[at]!;
      this.accepts -= this.acceptsBySlice[at]!;
      this.requestsBySlice[at] = this.acceptsBySlice[at] = 0;
    }
    this.slice = current;
  }
}
