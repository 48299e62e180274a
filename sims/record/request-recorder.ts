import type { Simulation } from '../kernel/simulation.ts';
import type { RequestObserver } from '../parts/client/arrivals.ts';
import { succeeded, type Attempt, type Outcome } from '../parts/service.ts';
import { sumOf, type Buckets } from './buckets.ts';
import { LatencyHistogram } from './histogram.ts';

/** The customers' view: whole requests, counted in the bucket in which they start or end. */
export class RequestRecorder implements RequestObserver {
  declare readonly started: Float64Array;
  declare readonly good: Float64Array;
  declare readonly bad: Float64Array;
  /** Of good requests only. */
  readonly latency = new LatencyHistogram();
  declare private readonly sim: Simulation;
  declare private readonly buckets: Buckets;
  declare private readonly next: RequestObserver | undefined;

  /** `next` is told of every request too. */
  constructor(sim: Simulation, buckets: Buckets, next?: RequestObserver) {
    this.next = next;
    this.sim = sim;
    this.buckets = buckets;
    this.started = buckets.series();
    this.good = buckets.series();
    this.bad = buckets.series();
  }

  get unfinished(): number {
    return sumOf(this.started) - sumOf(this.good) - sumOf(this.bad);
  }

  requestStarted(attempt: Attempt): void {
    this.next?.requestStarted(attempt);
    this.started[this.buckets.indexOf(this.sim.nowMs)]!++;
  }

  requestEnded(attempt: Attempt, outcome: Outcome, startedMs: number): void {
    this.next?.requestEnded(attempt, outcome, startedMs);
    const { nowMs } = this.sim;
    const bucket = this.buckets.indexOf(nowMs);
    if (succeeded(outcome)) {
      this.good[bucket]!++;
      this.latency.add(nowMs - startedMs);
    } else this.bad[bucket]!++;
  }
}
