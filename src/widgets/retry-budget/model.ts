import { constant } from '#sims/kernel/distributions.ts';
import { checkAttempts, Refusal } from '#sims/kernel/limits.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import { SECOND_MS, type Interval } from '#sims/math/time.ts';
import { startArrivals, type RequestObserver } from '#sims/parts/client/arrivals.ts';
import { AwsBudget } from '#sims/parts/client/budgets/aws.ts';
import type { RetryBudget } from '#sims/parts/client/budgets/budget.ts';
import { EnvoyBudget } from '#sims/parts/client/budgets/envoy.ts';
import { GrpcBudget } from '#sims/parts/client/budgets/grpc.ts';
import { finagleBudget, googleBudget } from '#sims/parts/client/budgets/ratio.ts';
import { Retry } from '#sims/parts/client/retry.ts';
import { steady } from '#sims/parts/client/traffic.ts';
import { Faulty, type Fault } from '#sims/parts/faults/faults.ts';
import { Work } from '#sims/parts/server/work.ts';
import type { Service } from '#sims/parts/service.ts';
import { Buckets, sumOf } from '#sims/record/buckets.ts';
import { CallCounter } from '#sims/record/call-counter.ts';
import { RequestRecorder } from '#sims/record/request-recorder.ts';
import type { RunContext } from '#contract/widget.ts';
import { LABELS, RUN_MS, type Params } from './params.ts';

const FAULT = { fromMs: 10_000, untilMs: 40_000 };
// By then a budget has spent what it had saved, and shows what it can keep up.
// Finagle spends in ten-second cycles, so the rest of the fault is a whole number of them.
const SETTLED_MS = 20_000;
const SAMPLE_MS = 250;

export interface BudgetRun {
  /** Attempts for each request, and the percentage that succeed, once the fault has settled. Null with no requests. */
  load: number | null;
  success: number | null;
  /** Counts for each second. */
  first: number[];
  retried: number[];
  served: number[];
  failed: number[];
  /** The allowance at even steps, in the budget's own unit, and the line under which retries stop. */
  levels: number[];
  stopsAt: number;
}

function gauged(p: Params): [budget?: RetryBudget, level?: (nowMs: number) => number, stopsAt?: number] {
  if (p.budget === 'none') return [];
  if (p.budget === 'grpc') {
    const bucket = new GrpcBudget(p.tokens, p.ratio);
    return [bucket, () => bucket.tokens, p.tokens / 2];
  }
  if (p.budget === 'aws') {
    const bucket = new AwsBudget();
    return [bucket, () => bucket.tokens, bucket.retryCost];
  }
  if (p.budget === 'envoy') {
    const slots = new EnvoyBudget(p.percent);
    return [slots, () => slots.limit - slots.retrying];
  }
  const account = p.budget === 'finagle' ? finagleBudget() : googleBudget();
  return [account, (nowMs) => account.balance(nowMs)];
}

/** The share of attempts that fail before, during and after the fault. */
export function faultsOf({ baseline, failure }: Params): (Interval & { percent: number })[] {
  return [
    { fromMs: 0, untilMs: FAULT.fromMs, percent: baseline },
    { ...FAULT, percent: failure },
    { fromMs: FAULT.untilMs, untilMs: RUN_MS, percent: baseline },
  ];
}

function runBudget(p: Params, seed: number, untilMs: number = RUN_MS): BudgetRun {
  const sim = new Simulation(seed);
  const [budget, level, stopsAt = 0] = gauged(p);
  const seconds = new Buckets(RUN_MS, RUN_MS / SECOND_MS);
  const retriesOf: number[] = [];
  let attempts = 0;

  const faults = faultsOf(p).map((during): Fault => ({ ...during, kind: 'errors', share: during.percent / 100 }));
  const answering = new Faulty(sim, { faults }, { call: (_, caller) => caller.complete('ok') });
  const server = new Work(sim, { time: constant(p.latency) }, answering);
  const wire: Service = {
    call(attempt, caller) {
      retriesOf[attempt.request] = attempt.retry;
      server.call(attempt, caller);
    },
  };
  const settled: RequestObserver = {
    requestStarted() {},
    requestEnded({ request }) {
      if (sim.nowMs >= SETTLED_MS && sim.nowMs < FAULT.untilMs) attempts += 1 + retriesOf[request]!;
    },
  };
  const [sent, observer] = [new CallCounter(sim, seconds), new RequestRecorder(sim, seconds, settled)];
  const backoff = { policy: 'full', baseMs: p.base, capMs: p.cap } as const;
  const client = new Retry(sim, { retries: p.retries, retryOn: ['failed'], backoff, budget }, sent.before(wire));
  startArrivals(sim, client, { traffic: steady(p.rate), observer });

  const levels: number[] = [];
  for (let atMs = 0; atMs <= untilMs; atMs += SAMPLE_MS) {
    sim.runUntil(atMs);
    levels.push(Math.max(0, level?.(atMs) ?? 0));
  }
  const { started, good, bad } = observer.counts();
  const whenSettled = (counts: number[]): number => sumOf(counts, SETTLED_MS / SECOND_MS, FAULT.untilMs / SECOND_MS);
  const requests = whenSettled(good) + whenSettled(bad);
  return {
    first: started,
    retried: [...sent.retries],
    served: good,
    failed: bad,
    load: requests ? attempts / requests : null,
    success: requests ? (100 * whenSettled(good)) / requests : null,
    levels,
    stopsAt,
  };
}

export interface Result extends BudgetRun {
  all: (Pick<BudgetRun, 'load' | 'success'> & { budget: Params['budget']; label: string })[];
  outageLoad: number | null;
  fault: typeof FAULT;
}

export function compareBudgets(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  if (p.cap < p.base) throw new Refusal('“Longest wait” is shorter than “First wait”. Change one.');
  if (Number(p.ratio.toFixed(3)) !== p.ratio)
    throw new Refusal('gRPC keeps three decimals of its refill per success. Round it.');
  checkAttempts(((p.rate * RUN_MS) / 1000) * (7 + 2 * p.retries), 'Lower the requests or the retries.');
  const chosen = runBudget(p, seed);
  const all = (Object.keys(LABELS) as Params['budget'][]).map((budget, index) => {
    progress((index + 1) / 7);
    const { load, success } = budget === p.budget ? chosen : runBudget({ ...p, budget }, seed, FAULT.untilMs);
    return { budget, label: LABELS[budget], load, success };
  });
  const outage = p.failure === 100 ? chosen : runBudget({ ...p, failure: 100 }, seed, FAULT.untilMs);
  return { ...chosen, all, outageLoad: outage.load, fault: FAULT };
}
