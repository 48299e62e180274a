import { constant } from '#sims/kernel/distributions.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import { Timeout } from '#sims/parts/client/timeout.ts';
import { Sequence } from '#sims/parts/routing/sequence.ts';
import { Work } from '#sims/parts/server/work.ts';
import { Attempt, type Outcome, type Service } from '#sims/parts/service.ts';
import type { Interval } from '#sims/math/time.ts';
import { HOPS, type HopName } from './hops.ts';
import type { Params } from './params.ts';

export interface Call extends Interval {
  /** What the service was told. */
  deadlineMs: number;
  /** When the first caller up the chain really stops waiting. */
  abandonedAtMs: number;
  outcome: Outcome;
}

export interface Hop {
  name: HopName;
  /** Null if the click never got this far. */
  reached: { call: Call; workUntilMs: number; wastedMs: number; header: string } | null;
}

export interface Result {
  customer: Call;
  hops: Hop[];
  wastedMs: number;
  lastEndMs: number;
  /** Longer than the click, so that the picture holds still while a bar is dragged. */
  shownMs: number;
}

const UNITS_PER_MS = { n: 1e6, u: 1e3, m: 1, S: 1e-3 };

/** As grpc-go writes it: the finest unit that fits in eight digits, rounded up. */
export function grpcTimeout(remainingMs: number): string {
  const inUnits = (perMs: number): number => Math.ceil(Number((remainingMs * perMs).toPrecision(12)));
  const [unit, perMs] = Object.entries(UNITS_PER_MS).find(([, size]) => inUnits(size) < 1e8)!;
  return inUnits(perMs) + unit;
}

export function followClick(p: Params): Result {
  const sim = new Simulation(1);
  const calls = new Map<string, Call>();
  const traced = (key: string, inner: Service): Service => ({
    call(attempt, caller) {
      const { deadlineMs, abandonedAtMs } = attempt;
      const fromMs = sim.nowMs;
      inner.call(attempt, {
        complete(outcome) {
          calls.set(key, { fromMs, untilMs: sim.nowMs, deadlineMs, abandonedAtMs, outcome });
          caller.complete(outcome);
        },
      });
    },
  });

  const names = Object.keys(HOPS) as HopName[];
  function serviceAt(index: number): Service {
    const name = names[index]!;
    const propagate = p.mode !== 'separate' && p.ignoredBy !== name;
    const work = new Work(sim, { time: constant(p[name]) });
    const stoppable = propagate && p.mode === 'cancel';
    const steps = [
      traced(`${name} work`, stoppable ? new Timeout(sim, { timeoutMs: Infinity, propagate }, work) : work),
    ];
    if (index + 1 < names.length)
      steps.push(new Timeout(sim, { timeoutMs: p.timeout, propagate }, serviceAt(index + 1)));
    return traced(name, new Sequence(sim, steps));
  }
  traced('customer', new Timeout(sim, { timeoutMs: p.patience }, serviceAt(0))).call(new Attempt(0), { complete() {} });
  sim.runToEnd();

  const hops = names.map((name): Hop => {
    const call = calls.get(name);
    if (!call) return { name, reached: null };
    const workUntilMs = calls.get(`${name} work`)!.untilMs;
    const wastedMs = Math.max(0, workUntilMs - Math.max(call.fromMs, call.abandonedAtMs));
    return { name, reached: { call, workUntilMs, wastedMs, header: grpcTimeout(call.deadlineMs - call.fromMs) } };
  });
  const lastEndMs = Math.max(...[...calls.values()].map(({ untilMs }) => untilMs));
  return {
    customer: calls.get('customer')!,
    hops,
    wastedMs: hops.reduce((sum, { reached }) => sum + (reached?.wastedMs ?? 0), 0),
    lastEndMs,
    shownMs: Math.max(2 * p.patience, lastEndMs),
  };
}
