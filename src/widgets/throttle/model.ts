import { constant, exponential } from '#sims/kernel/distributions.ts';
import { checkAttempts } from '#sims/kernel/limits.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { startArrivals } from '#sims/parts/client/arrivals.ts';
import { Throttle } from '#sims/parts/client/throttle.ts';
import { Timeout } from '#sims/parts/client/timeout.ts';
import { withBurst } from '#sims/parts/client/traffic.ts';
import { Pool } from '#sims/parts/server/pool.ts';
import { Shed } from '#sims/parts/server/shed.ts';
import { Work } from '#sims/parts/server/work.ts';
import type { Service } from '#sims/parts/service.ts';
import { Buckets, meanOf } from '#sims/record/buckets.ts';
import { RequestRecorder } from '#sims/record/request-recorder.ts';
import { WorkLedger } from '#sims/record/work-ledger.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Params } from './params.ts';

const WORKERS = 4;
const WORK_MS = 40;
const ADMITTED = 20;
const CALM_PER_S = 80;
const CALM_MS = 20 * SECOND_MS;
export const DURATION_MS = 200 * SECOND_MS;
const BUCKETS = 100;
const TO_REFUSE = 1;

/** Where calls end, per second, and the shares of the backend's time. */
export interface Flow {
  asked: number;
  throttled: number;
  refused: number;
  late: number;
  served: number;
  time: { served: number; refused: number; late: number };
}

export interface Result {
  /** One for each moment of the run. Each is a mean over the last quarter of the time since the load changed. */
  flows: Flow[];
  last: Flow;
  durationMs: number;
}

export function runThrottle(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  checkAttempts((p.load * DURATION_MS) / SECOND_MS, 'Lower the demand.');
  const sim = new Simulation(seed);
  const buckets = new Buckets(DURATION_MS, BUCKETS);
  const ledger = new WorkLedger(sim, buckets);
  const callers = new RequestRecorder(sim, buckets);

  // A refusal needs a worker too, so it waits in the same queue as the real work.
  const serve = new Work(sim, { time: exponential(WORK_MS) });
  const refusalMs = (WORK_MS * p.cost) / 100;
  // The ledger calls all work for a caller who has gone late, but the work of refusing is still refusing.
  const workersRefusingLate = buckets.series();
  const sayNo: Service = {
    call({ abandonedAtMs }, caller) {
      if (sim.nowMs >= abandonedAtMs) workersRefusingLate[buckets.indexOf(sim.nowMs)]! += refusalMs / buckets.widthMs;
      caller.complete('refused');
    },
  };
  const refuse = new Work(sim, { time: constant(refusalMs) }, sayNo);
  const work: Service = {
    call: (attempt, caller) => (attempt.kind === TO_REFUSE ? refuse : serve).call(attempt, caller),
  };
  const pool = new Pool(sim, { workers: WORKERS }, ledger.aroundWork(work));
  const overflow: Service = {
    call(attempt, caller) {
      const marked = attempt.copy();
      marked.kind = TO_REFUSE;
      pool.call(marked, caller);
    },
  };
  const backend = ledger.aroundServer(
    new Timeout(sim, { timeoutMs: SECOND_MS }, new Shed({ limit: ADMITTED, overflow }, pool)),
  );
  const client = p.k === Infinity ? backend : new Throttle(sim, { k: p.k, windowMs: p.window }, backend);
  startArrivals(sim, client, { traffic: withBurst(CALM_PER_S, p.load, CALM_MS, DURATION_MS), observer: callers });
  sim.runUntil(DURATION_MS, progress);

  const { perS, workers } = ledger.finish();
  const failedPerS = buckets.perSecond(callers.bad);
  const throttledPerS = failedPerS.map((failed, bucket) =>
    Math.max(0, failed - perS.refused[bucket]! - perS.late[bucket]!),
  );
  const calmBuckets = CALM_MS / buckets.widthMs;
  const flows = failedPerS.map((_, bucket): Flow => {
    const from = bucket < calmBuckets ? 0 : bucket - Math.floor((bucket - calmBuckets) / 4);
    const mean = (series: ArrayLike<number>): number => meanOf(series, from, bucket + 1);
    const throttled = mean(throttledPerS);
    const [refused, late, served] = [mean(perS.refused), mean(perS.late), mean(perS.served)];
    const share = (series: ArrayLike<number>): number => mean(series) / WORKERS;
    const time = {
      served: share(workers.served),
      // Work is booked when it ends, so a busy stretch can hold a little more than all of its time.
      refused: Math.min(1, share(workers.refused) + share(workersRefusingLate)),
      late: Math.max(0, share(workers.late) - share(workersRefusingLate)),
    };
    return { asked: throttled + refused + late + served, throttled, refused, late, served, time };
  });
  return { flows, last: flows.at(-1)!, durationMs: DURATION_MS };
}
