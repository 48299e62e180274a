import type { Simulation } from '../kernel/simulation.ts';
import type { PoolObserver, Visit } from '../parts/server/pool.ts';
import type { Outcome } from '../parts/service.ts';
import { FATES, fateOf } from './fate.ts';

/** Single attempts at one pool, in order of arrival, one column per fact. A time not reached is Infinity. */
export interface Spans {
  /** One request in this many was kept, with all of its attempts. */
  stride: number;
  request: Uint32Array;
  retry: Uint8Array;
  kind: Uint8Array;
  /** −1 if no worker took it. */
  worker: Int32Array;
  arrivedMs: Float64Array;
  startedMs: Float64Array;
  leftMs: Float64Array;
  abandonedAtMs: Float64Array;
  /** An index into `FATES`. */
  fate: Uint8Array;
}

const MOST_SPANS = 120_000;

/** Follows single requests, for scenes. A large run is sampled, so its memory is bounded. */
export class SpanRecorder implements PoolObserver {
  declare private readonly sim: Simulation;
  declare private readonly spans: Spans;
  private count = 0;

  /** `worstCaseAttempts` is the most that the run can be expected to send. */
  constructor(sim: Simulation, worstCaseAttempts: number) {
    const stride = Math.max(1, Math.ceil(worstCaseAttempts / MOST_SPANS));
    const room = Math.ceil((1.25 * worstCaseAttempts) / stride) + 2000;
    this.sim = sim;
    this.spans = {
      stride,
      request: new Uint32Array(room),
      retry: new Uint8Array(room),
      kind: new Uint8Array(room),
      worker: new Int32Array(room).fill(-1),
      arrivedMs: new Float64Array(room),
      startedMs: new Float64Array(room).fill(Infinity),
      leftMs: new Float64Array(room).fill(Infinity),
      abandonedAtMs: new Float64Array(room),
      fate: new Uint8Array(room),
    };
  }

  arrived(visit: Visit): void {
    const { spans } = this;
    const { attempt } = visit;
    if (attempt.request % spans.stride !== 0 || this.count === spans.request.length) return;
    const at = (visit.tag = this.count++);
    spans.request[at] = attempt.request;
    spans.retry[at] = attempt.retry;
    spans.kind[at] = attempt.kind;
    spans.arrivedMs[at] = visit.arrivedMs;
    spans.abandonedAtMs[at] = attempt.abandonedAtMs;
  }

  started(visit: Visit): void {
    if (visit.tag < 0) return;
    this.spans.startedMs[visit.tag] = this.sim.nowMs;
    this.spans.worker[visit.tag] = visit.worker;
  }

  left(visit: Visit, outcome: Outcome): void {
    if (visit.tag < 0) return;
    this.spans.leftMs[visit.tag] = this.sim.nowMs;
    this.spans.fate[visit.tag] = FATES.indexOf(fateOf(visit, outcome, this.sim.nowMs));
  }

  finish(): Spans {
    const { stride, ...columns } = this.spans;
    const trimmed = Object.entries(columns).map(([name, column]) => [name, column.slice(0, this.count)]);
    return { stride, ...Object.fromEntries(trimmed) } as Spans;
  }
}
