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
  /** Of the good, those that a fallback saved. */
  declare readonly degraded: Float64Array;
  /** Two kinds of the bad. */
  declare readonly refused: Float64Array;
  declare readonly timedOut: Float64Array;
  /** Of good requests only. */
  readonly latency = new LatencyHistogram();
  declare protected readonly sim: Simulation;
  declare protected readonly buckets: Buckets;
  declare private readonly next: RequestObserver | undefined;
  declare private readonly goodWithinMs: number;

  /** `next` is told of every request too. */
  constructor(sim: Simulation, buckets: Buckets, next?: RequestObserver, goodWithinMs = Infinity) {
    this.next = next;
    this.goodWithinMs = goodWithinMs;
    this.sim = sim;
    this.buckets = buckets;
    this.started = buckets.series();
    this.good = buckets.series();
    this.bad = buckets.series();
    this.degraded = buckets.series();
    this.refused = buckets.series();
    this.timedOut = buckets.series();
  }

  get unfinished(): number {
    return sumOf(this.started) - sumOf(this.good) - sumOf(this.bad);
  }

  /** As plain arrays, which a page can carry. */
  counts(): Record<'started' | 'good' | 'bad', number[]> {
    return { started: [...this.started], good: [...this.good], bad: [...this.bad] };
  }

  requestStarted(attempt: Attempt): void {
    this.next?.requestStarted(attempt);
    this.started[this.buckets.indexOf(this.sim.nowMs)]!++;
  }

  requestEnded(attempt: Attempt, outcome: Outcome, startedMs: number): void {
    this.next?.requestEnded(attempt, outcome, startedMs);
    const { nowMs } = this.sim;
    const bucket = this.buckets.indexOf(nowMs);
    if (succeeded(outcome) && nowMs - startedMs <= this.goodWithinMs) {
      this.good[bucket]!++;
      this.latency.add(nowMs - startedMs);
      if (outcome === 'degraded') this.degraded[bucket]!++;
    } else {
      this.bad[bucket]!++;
      if (outcome === 'refused') this.refused[bucket]!++;
      else if (outcome === 'timeout') this.timedOut[bucket]!++;
    }
  }
}
