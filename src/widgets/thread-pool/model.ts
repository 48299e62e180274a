import { constant } from '#sims/kernel/distributions.ts';
import { checkAttempts } from '#sims/kernel/limits.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import { startArrivals } from '#sims/parts/client/arrivals.ts';
import { Timeout } from '#sims/parts/client/timeout.ts';
import { steady } from '#sims/parts/client/traffic.ts';
import { Faulty, isDuring, slowdownOf } from '#sims/parts/faults/faults.ts';
import { healthIntervals, type HealthInterval } from '#sims/parts/faults/health.ts';
import { Pool } from '#sims/parts/server/pool.ts';
import { Work } from '#sims/parts/server/work.ts';
import type { Outcome, Service } from '#sims/parts/service.ts';
import { Buckets } from '#sims/record/buckets.ts';
import { PoolRecorder } from '#sims/record/pool-recorder.ts';
import { SpanRecorder, type Spans } from '#sims/record/spans.ts';
import type { MarkKind } from '#charts/marks.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Params } from './params.ts';

export type State = Params['database'][number]['state'];

export interface Tally {
  sent: number;
  served: number;
}

/** One kind of request, as its senders saw it. */
export interface Lane {
  /** Every request, or an even sample of them. */
  marks: { atMs: number; kind: MarkKind }[];
  /** By the state of the database when they arrived. */
  tallies: Partial<Record<State, Tally>>;
  /** Those that met a healthy database, before its first trouble and after it. */
  before: Tally;
  after: Tally;
}

export interface Result {
  health: HealthInterval<State>[];
  /** Pay clicks, product pages and health checks; an attempt's `kind` is its index here. */
  lanes: Lane[];
  /** Null when there are too many threads or requests to draw singly. */
  spans: Spans | null;
  busy: number[];
  waiting: number[];
  deepestQueue: number;
}

const PROBE_MS = 1000;
const LOCAL_WORK_MS = 80;
const MOST_MARKS = 200;
const MOST_FOLLOWED = { threads: 8, requests: 3000 };

/** The way from a thread to the database: bulkhead, timeout, faults, query. */
function databaseClient(sim: Simulation, p: Params, health: HealthInterval<State>[]): Service {
  const slow = health.filter(({ is }) => is === 'slow');
  const query = new Work(sim, {
    time: { meanMs: p.latency, drawMs: (random) => p.latency * random.between(0.5, 1.5) },
    slowdown: slowdownOf(slow.map((interval) => ({ ...interval, factor: p.slow / p.latency }))),
  });
  const faults = health.flatMap(({ is, ...interval }) =>
    is === 'refusing' || is === 'silent' ? [{ ...interval, kind: is }] : [],
  );
  const timed = new Timeout(sim, { timeoutMs: p.timeout }, new Faulty(sim, { faults }, query));
  return p.bulkhead === Infinity ? timed : new Pool(sim, { workers: p.bulkhead, queue: { limit: 0 } }, timed);
}

function markOf(outcome: Outcome, senderLeft: boolean): MarkKind {
  if (outcome === 'ok') return 'served';
  return senderLeft ? 'late' : outcome === 'refused' ? 'refused' : 'failed';
}

function count(tally: Tally, outcome: Outcome): void {
  tally.sent++;
  if (outcome === 'ok') tally.served++;
}

export function simulate(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  const perMs = (p.rate + p.browse) / 1000 + 1 / PROBE_MS;
  const settledMs = p.duration + Math.max(p.patience, PROBE_MS) + 1;
  checkAttempts(perMs * settledMs, 'Shorten the run, or lower the rates.');
  const requests = perMs * p.duration;
  const sim = new Simulation(seed);
  const script = p.database.map(({ at, state }) => ({ at, is: state }));
  const health = healthIntervals(script, Infinity);

  const followed = p.threads <= MOST_FOLLOWED.threads && requests <= MOST_FOLLOWED.requests;
  const spans = followed ? new SpanRecorder(sim, requests) : undefined;
  const recorder = new PoolRecorder(sim, new Buckets(p.duration, 200), spans);
  const database = databaseClient(sim, p, health);
  const local = new Work(sim, { time: constant(LOCAL_WORK_MS), name: 'local' });
  const routes: Service = { call: (attempt, caller) => (attempt.kind === 0 ? database : local).call(attempt, caller) };
  const backend = new Pool(sim, { workers: p.threads, observer: recorder }, routes);

  const troubleMs = health.find(({ is }) => is !== 'healthy')?.fromMs ?? Infinity;
  const lanes = [p.rate, p.browse, 1000 / PROBE_MS].map((perS, kind): Lane => {
    const lane: Lane = { marks: [], tallies: {}, before: { sent: 0, served: 0 }, after: { sent: 0, served: 0 } };
    const isProbe = kind === 2;
    const timeoutMs = isProbe ? PROBE_MS : p.patience;
    const stride = Math.ceil((perS * p.duration) / 1000 / MOST_MARKS);
    startArrivals(sim, new Timeout(sim, { timeoutMs }, backend), {
      traffic: steady(perS),
      name: `arrivals ${kind}`,
      evenly: isProbe,
      kindOf: () => kind,
      observer: {
        requestStarted() {},
        requestEnded({ request }, outcome, atMs) {
          if (atMs >= p.duration) return;
          const state = health.find((interval) => isDuring(interval, atMs))!.is;
          count((lane.tallies[state] ??= { sent: 0, served: 0 }), outcome);
          if (state === 'healthy') count(atMs < troubleMs ? lane.before : lane.after, outcome);
          if (request % stride === 0) lane.marks.push({ atMs, kind: markOf(outcome, sim.nowMs >= atMs + timeoutMs) });
        },
      },
    });
    return lane;
  });

  sim.runUntil(p.duration, progress);
  const { busy, waiting, deepestQueue } = recorder.finish();
  const picture = { spans: spans?.finish() ?? null, busy, waiting, deepestQueue };
  // The last requests to arrive are followed to their end, so that those which hang are counted.
  sim.runUntil(settledMs);
  return { ...picture, lanes, health: health.filter(({ fromMs }) => fromMs < p.duration) };
}
