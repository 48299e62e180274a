import type { Simulation } from '../kernel/simulation.ts';
import type { RequestObserver } from '../parts/client/arrivals.ts';
import { succeeded, type Attempt, type Outcome } from '../parts/service.ts';
import { Buckets } from './buckets.ts';

/** What a caller lived through, in equal spans of a run. Calls count in the span in which they end. */
export interface CallerTrace {
  served: Float64Array;
  /** Errors and timeouts. */
  failed: Float64Array;
  refused: Float64Array;
  /** The most calls that it waited on at once. */
  held: Float64Array;
  /** The time that all its calls spent waiting, added up. */
  heldMs: number;
}

export const TRACE_SPANS = 240;

/** Records the calling side: how calls end, and how many threads they hold meanwhile. */
export class CallerRecorder implements RequestObserver {
  declare private readonly sim: Simulation;
  declare private readonly buckets: Buckets;
  declare private readonly trace: CallerTrace;
  private heldNow = 0;
  private sinceMs = 0;

  constructor(sim: Simulation, durationMs: number) {
    this.sim = sim;
    const buckets = (this.buckets = new Buckets(durationMs, TRACE_SPANS));
    const [served, failed, refused, held] = [buckets.series(), buckets.series(), buckets.series(), buckets.series()];
    this.trace = { served, failed, refused, held, heldMs: 0 };
  }

  requestStarted(): void {
    this.catchUp();
    this.heldNow++;
  }

  requestEnded(_attempt: Attempt, outcome: Outcome): void {
    this.catchUp();
    this.heldNow--;
    const fate = succeeded(outcome) ? 'served' : outcome === 'refused' ? 'refused' : 'failed';
    this.trace[fate][this.buckets.indexOf(this.sim.nowMs)]!++;
  }

  finish(): CallerTrace {
    this.catchUp();
    return this.trace;
  }

  // Only time that passes counts, so a call that is refused at once holds nothing.
  private catchUp(): void {
    const { buckets, trace, heldNow, sinceMs } = this;
    const { nowMs } = this.sim;
    if (nowMs === sinceMs) return;
    for (let span = buckets.indexOf(sinceMs); span <= buckets.indexOf(nowMs); span++) {
      if (heldNow > trace.held[span]!) trace.held[span] = heldNow;
    }
    trace.heldMs += heldNow * (nowMs - sinceMs);
    this.sinceMs = nowMs;
  }
}
