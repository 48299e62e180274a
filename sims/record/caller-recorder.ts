import type { Simulation } from '../kernel/simulation.ts';
import type { Attempt, Outcome } from '../parts/service.ts';
import { Buckets } from './buckets.ts';
import { RequestRecorder } from './request-recorder.ts';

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

/** Also records how many threads the requests hold while they wait. */
export class CallerRecorder extends RequestRecorder {
  declare private readonly held: Float64Array;
  private heldNow = 0;
  private heldMs = 0;
  private sinceMs = 0;

  constructor(sim: Simulation, durationMs: number) {
    super(sim, new Buckets(durationMs, TRACE_SPANS));
    this.held = this.buckets.series();
  }

  override requestStarted(attempt: Attempt): void {
    super.requestStarted(attempt);
    this.catchUp();
    this.heldNow++;
  }

  override requestEnded(attempt: Attempt, outcome: Outcome, startedMs: number): void {
    super.requestEnded(attempt, outcome, startedMs);
    this.catchUp();
    this.heldNow--;
  }

  finish(): CallerTrace {
    this.catchUp();
    const { good, bad, refused, held, heldMs } = this;
    return { served: good, failed: bad.map((count, span) => count - refused[span]!), refused, held, heldMs };
  }

  // Only time that passes counts, so a call that is refused at once holds nothing.
  private catchUp(): void {
    const { buckets, held, heldNow, sinceMs } = this;
    const { nowMs } = this.sim;
    if (nowMs === sinceMs) return;
    for (let span = buckets.indexOf(sinceMs); span <= buckets.indexOf(nowMs); span++) {
      if (heldNow > held[span]!) held[span] = heldNow;
    }
    this.heldMs += heldNow * (nowMs - sinceMs);
    this.sinceMs = nowMs;
  }
}
