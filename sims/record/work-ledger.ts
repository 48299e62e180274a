import type { Simulation } from '../kernel/simulation.ts';
import type { Attempt, Caller, Outcome, Service } from '../parts/service.ts';
import type { Buckets } from './buckets.ts';

/** How a request ended, and so what the work spent on it bought. */
type Ending = 'served' | 'refused' | 'late';

/** A value per bucket for each ending. */
export type ByEnding = Record<Ending, number[]>;

const [SERVED, REFUSED, LATE] = [0, 1, 2];

type Ended = (attempt: Attempt, outcome: Outcome, startedMs: number) => void;

class Watched implements Caller {
  declare private readonly attempt: Attempt;
  declare private readonly caller: Caller;
  declare private readonly ended: Ended;
  declare private readonly startedMs: number;

  constructor(attempt: Attempt, caller: Caller, ended: Ended, startedMs: number) {
    this.attempt = attempt;
    this.caller = caller;
    this.ended = ended;
    this.startedMs = startedMs;
  }

  complete(outcome: Outcome): void {
    this.ended(this.attempt, outcome, this.startedMs);
    this.caller.complete(outcome);
  }
}

/** Follows requests through a server, and charges the workers' time to the way in which each ended. */
export class WorkLedger {
  declare private readonly sim: Simulation;
  declare private readonly buckets: Buckets;
  declare private readonly counts: Float64Array[];
  declare private readonly workMs: Float64Array[];
  /** By request, for those that have been worked on and whose callers still wait. */
  private readonly owedMs = new Map<number, number>();
  // Most requests end as soon as their work does, so the latest debt stays out of the map until another comes.
  private latestRequest = -1;
  private latestOwedMs = 0;

  constructor(sim: Simulation, buckets: Buckets) {
    this.sim = sim;
    this.buckets = buckets;
    this.counts = [buckets.series(), buckets.series(), buckets.series()];
    this.workMs = [buckets.series(), buckets.series(), buckets.series()];
  }

  /** Goes around the whole server, its caller's timeout included. */
  aroundServer(inner: Service): Service {
    return this.around(inner, ({ request }, outcome) => {
      const ending = outcome === 'ok' ? SERVED : outcome === 'refused' ? REFUSED : LATE;
      const bucket = this.buckets.indexOf(this.sim.nowMs);
      this.counts[ending]![bucket]!++;
      this.workMs[ending]![bucket]! += this.takeOwedMs(request);
    });
  }

  /** Goes around the work, inside the pool. */
  aroundWork(inner: Service): Service {
    return this.around(inner, ({ request, abandonedAtMs }, _, startedMs) => {
      const { nowMs } = this.sim;
      if (nowMs >= abandonedAtMs) this.workMs[LATE]![this.buckets.indexOf(nowMs)]! += nowMs - startedMs;
      else this.owe(request, this.takeOwedMs(request) + (nowMs - startedMs));
    });
  }

  /** Requests per second, and the mean number of workers occupied. */
  finish(): { perS: ByEnding; workers: ByEnding } {
    const scaled = (sums: Float64Array[], unitMs: number): ByEnding => {
      const scale = (ending: number): number[] =>
        Array.from(sums[ending]!, (sum) => (sum * unitMs) / this.buckets.widthMs);
      return { served: scale(SERVED), refused: scale(REFUSED), late: scale(LATE) };
    };
    return { perS: scaled(this.counts, 1000), workers: scaled(this.workMs, 1) };
  }

  private owe(request: number, ms: number): void {
    if (this.latestRequest >= 0) this.owedMs.set(this.latestRequest, this.latestOwedMs);
    this.latestRequest = request;
    this.latestOwedMs = ms;
  }

  private takeOwedMs(request: number): number {
    if (request === this.latestRequest) {
      this.latestRequest = -1;
      return this.latestOwedMs;
    }
    const ms = this.owedMs.get(request);
    if (ms !== undefined) this.owedMs.delete(request);
    return ms ?? 0;
  }

  private around(inner: Service, ended: Ended): Service {
    return { call: (attempt, caller) => inner.call(attempt, new Watched(attempt, caller, ended, this.sim.nowMs)) };
  }
}
