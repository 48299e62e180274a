import { exponential } from '#sims/kernel/distributions.ts';
import { checkAttempts } from '#sims/kernel/limits.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { startArrivals } from '#sims/parts/client/arrivals.ts';
import { Timeout } from '#sims/parts/client/timeout.ts';
import { steady } from '#sims/parts/client/traffic.ts';
import { Pool } from '#sims/parts/server/pool.ts';
import { CRITICALITIES, LoseCriticality, SHARE_OF_LIMIT, Shed } from '#sims/parts/server/shed.ts';
import { Work } from '#sims/parts/server/work.ts';
import type { Service } from '#sims/parts/service.ts';
import { Buckets, meanOf } from '#sims/record/buckets.ts';
import { WorkLedger } from '#sims/record/work-ledger.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Params } from './params.ts';

const WORKERS = 4;
const WORK_MS = 40;
const LIMIT = 40;
const TIMEOUT_MS = 2 * SECOND_MS;
const DURATION_MS = 70 * SECOND_MS;
const WARM_UP_MS = 10 * SECOND_MS;
export const SHOWN_MS = 6 * SECOND_MS;
/** The scene needs requests from just before and after what it shows. */
const MARGIN_MS = SECOND_MS;
/** The share of traffic at each level, most important first. */
const MIX = [0.15, 0.35, 0.25, 0.25];

export interface Result {
  /** By level. `inlet` is how full the server may be for this level to get in, from 0 to 1. */
  levels: { criticality: string; asked: number; served: number; inlet: number }[];
  time: { served: number; refused: number; late: number };
  /** Requests as they met admission control, timed from the start of the scene. `fill` is how full they found the server. */
  arrivals: { atMs: number; level: number; fill: number; admitted: boolean }[];
}

export function runShedding(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  checkAttempts((p.load * DURATION_MS) / SECOND_MS, 'Lower the load.');
  const sim = new Simulation(seed);
  const ledger = new WorkLedger(sim, new Buckets(DURATION_MS, DURATION_MS / WARM_UP_MS));
  const random = sim.random('criticality');
  function levelOf(request: number): number {
    let draw = random.at(request).next();
    const level = MIX.findIndex((share) => (draw -= share) < 0);
    return Math.max(0, level);
  }

  // The same workers do a request's work in one piece, or in two with the check between them.
  const earlyShare = p.where === 'late' ? p.spent / 100 : 0;
  const before = new Work(sim, { time: exponential(WORK_MS * earlyShare), name: 'before' });
  const after = new Work(sim, { time: exponential(WORK_MS * (1 - earlyShare)) });
  const checked = new Set<number>();
  const work: Service = {
    call: (attempt, caller) => (checked.delete(attempt.request) ? after : before).call(attempt, caller),
  };
  const pool = new Pool(sim, { workers: WORKERS }, ledger.aroundWork(work));
  const byCriticality = p.policy === 'criticality';
  const shed = new Shed({ limit: LIMIT, byCriticality }, pool);

  const arrivals: Result['arrivals'] = [];
  const admission: Service = {
    call(attempt, caller) {
      const { inside } = shed;
      checked.add(attempt.request);
      shed.call(attempt, caller);
      const admitted = shed.inside > inside;
      if (!admitted) checked.delete(attempt.request);
      const atMs = sim.nowMs - (DURATION_MS - SHOWN_MS - MARGIN_MS);
      if (atMs > -MARGIN_MS) arrivals.push({ atMs, level: levelOf(attempt.request), fill: inside / LIMIT, admitted });
    },
  };
  const workFirst: Service = {
    call: (attempt, caller) => pool.call(attempt, { complete: () => admission.call(attempt, caller) }),
  };
  const server = p.where === 'late' ? workFirst : admission;
  const timed = new Timeout(sim, { timeoutMs: TIMEOUT_MS }, p.tag === 'lost' ? new LoseCriticality(server) : server);

  const levels = SHARE_OF_LIMIT.map((share, level) => ({
    criticality: CRITICALITIES[level]!,
    asked: 0,
    served: 0,
    inlet: !byCriticality ? 1 : p.tag === 'lost' ? SHARE_OF_LIMIT[1] : share,
  }));
  startArrivals(sim, ledger.aroundServer(timed), {
    traffic: steady(p.load),
    kindOf: levelOf,
    observer: {
      requestStarted() {},
      requestEnded({ kind }, outcome) {
        if (sim.nowMs < WARM_UP_MS) return;
        levels[kind]!.asked++;
        if (outcome === 'ok') levels[kind]!.served++;
      },
    },
  });
  sim.runUntil(DURATION_MS, progress);

  const { workers } = ledger.finish();
  const share = (series: number[]): number => meanOf(series, 1) / WORKERS;
  const seconds = (DURATION_MS - WARM_UP_MS) / SECOND_MS;
  return {
    levels: levels.map((level) => ({ ...level, asked: level.asked / seconds, served: level.served / seconds })),
    time: { served: share(workers.served), refused: share(workers.refused), late: share(workers.late) },
    arrivals,
  };
}
