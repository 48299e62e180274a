import { exponential } from '#sims/kernel/distributions.ts';
import { checkAttempts } from '#sims/kernel/limits.ts';
import { memo } from '#sims/kernel/memo.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import { startArrivals } from '#sims/parts/client/arrivals.ts';
import { steady } from '#sims/parts/client/traffic.ts';
import { ailingService, healthIntervals, type HealthInterval } from '#sims/parts/faults/health.ts';
import { ConcurrencyLimit, type PerLimit } from '#sims/parts/server/concurrency-limit.ts';
import { CallerRecorder, TRACE_SPANS, type CallerTrace } from '#sims/record/caller-recorder.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Params } from './params.ts';

interface Run {
  trace: CallerTrace;
  /** Snapshots at equal intervals, from the start of the run to its end. */
  frames: { inUse: PerLimit; overflows: PerLimit }[];
  refusedBeforeTrouble: number;
}

export interface Result extends Run {
  durationMs: number;
  health: HealthInterval[];
  limits: PerLimit;
  /** The same requests with no limits. */
  bare: CallerTrace;
}

const UNLIMITED = { connections: Infinity, pending: Infinity, requests: Infinity, retries: Infinity };

// No limit or protocol can change the run with no limits, so it is kept while a reader tries those.
const bareRuns = memo<CallerTrace>();

export function runLimits(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  const health = healthIntervals(p.upstream, p.duration);
  const sickMs = health.reduce((sum, { is, fromMs, untilMs }) => sum + (is === 'failing' ? untilMs - fromMs : 0), 0);
  checkAttempts((p.rate * (2 * p.duration + (p.retries * sickMs * p.errors) / 100)) / 1000);

  function run(limits: PerLimit, done: number): Run {
    const sim = new Simulation(seed);
    const observer = new CallerRecorder(sim, p.duration);
    const envoy = new ConcurrencyLimit(
      sim,
      {
        protocol: p.protocol,
        maxConnections: limits.connections,
        maxPending: limits.pending,
        maxRequests: limits.requests,
        maxRetries: limits.retries,
        retries: p.retries,
        timeoutMs: p.timeout,
      },
      ailingService(sim, {
        intervals: health,
        time: exponential(p.work),
        slowFactor: p.slow / p.work,
        errorShare: p.errors / 100,
      }),
    );
    startArrivals(sim, envoy, { traffic: steady(p.rate), observer });

    let refusedBeforeTrouble = 0;
    const troubleMs = health.find(({ is }) => is !== 'healthy')?.fromMs ?? p.duration;
    const note = (): void => {
      if (sim.nowMs <= troubleMs) refusedBeforeTrouble = envoy.overflows.pending + envoy.overflows.requests;
    };
    sim.at(troubleMs, { run: note });
    const frames = Array.from({ length: TRACE_SPANS + 1 }, (_, frame) => {
      sim.runUntil((p.duration * frame) / TRACE_SPANS);
      progress(done + frame / TRACE_SPANS / 2);
      return { inUse: envoy.inUse, overflows: { ...envoy.overflows } };
    });
    note();
    return { trace: observer.finish(), frames, refusedBeforeTrouble };
  }

  const limits = { connections: p.connections, pending: p.pending, requests: p.requests, retries: p.maxRetries };
  const limited = run(limits, 0);
  const key = [seed, { ...p, protocol: 0, connections: 0, pending: 0, requests: 0, maxRetries: 0 }];
  const bare = bareRuns(key, () => run(UNLIMITED, 0.5).trace);
  return { ...limited, durationMs: p.duration, health, limits, bare };
}
