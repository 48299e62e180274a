import type { Random } from '../../kernel/random.ts';
import type { Simulation } from '../../kernel/simulation.ts';
import type { Interval } from '../../math/time.ts';
import type { Attempt, Caller, Service } from '../service.ts';

/** `refusing` says no at once, `errors` fails at once, and `silent` never answers. */
export interface Fault extends Interval {
  kind: 'refusing' | 'silent' | 'errors';
  /** The fraction of calls that it hits; all of them by default. */
  share?: number;
}

export interface Slowdown extends Interval {
  factor: number;
}

export function isDuring(interval: Interval, nowMs: number): boolean {
  return nowMs >= interval.fromMs && nowMs < interval.untilMs;
}

/** For `Work`'s `slowdown`. Slowdowns that overlap multiply. */
export function slowdownOf(slowdowns: readonly Slowdown[]): (nowMs: number) => number {
  return (nowMs) => {
    let factor = 1;
    for (const slowdown of slowdowns) if (isDuring(slowdown, nowMs)) factor *= slowdown.factor;
    return factor;
  };
}

/** Breaks the way to a service for a while. */
export class Faulty implements Service {
  declare private readonly sim: Simulation;
  declare private readonly faults: readonly Fault[];
  declare private readonly random: Random;
  declare private readonly inner: Service;

  constructor(sim: Simulation, options: { faults: readonly Fault[]; name?: string }, inner: Service) {
    this.sim = sim;
    this.faults = options.faults;
    this.random = sim.random(options.name ?? 'faults');
    this.inner = inner;
  }

  call(attempt: Attempt, caller: Caller): void {
    const random = this.random.at(attempt.key);
    for (const fault of this.faults) {
      if (!isDuring(fault, this.sim.nowMs) || !random.chance(fault.share ?? 1)) continue;
      if (fault.kind !== 'silent') caller.complete(fault.kind === 'refusing' ? 'refused' : 'failed');
      return;
    }
    this.inner.call(attempt, caller);
  }
}
