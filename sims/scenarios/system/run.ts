import { RequestLedger, type Account } from '../../judge/ledger.ts';
import { objectiveOf, sliPercentOf, type Objective } from '../../judge/objective.ts';
import { recoveryOf, type Recovery } from '../../judge/recovery.ts';
import { checkAttempts } from '../../kernel/limits.ts';
import { Simulation, type Progress } from '../../kernel/simulation.ts';
import { startArrivals, type RequestObserver } from '../../parts/client/arrivals.ts';
import type { PoolObserver } from '../../parts/server/pool.ts';
import { Sequence } from '../../parts/routing/sequence.ts';
import { succeeded } from '../../parts/service.ts';
import { CRITICALITIES } from '../../parts/server/shed.ts';
import { Buckets, sumOf } from '../../record/buckets.ts';
import { LatencyRecorder, type LatencySeries } from '../../record/latency-recorder.ts';
import { RequestRecorder } from '../../record/request-recorder.ts';
import { buildCall, type BuiltCall, type CallSeries } from './build-call.ts';
import { buildService, type BuiltService, type ServiceSeries } from './build-service.ts';
import { expectedAttempts } from './capacity.ts';
import { checkSystem } from './check.ts';
import { CALLERS, type CallSpec, type System } from './description.ts';
import { expectationsOf, sloOf, troubleOf } from './judge.ts';
import { trafficOf } from './traffic.ts';

/** Whole requests in each bucket, counted where they start or end. Latency is of those that were answered. */
export interface CallerSeries extends LatencySeries {
  started: number[];
  good: number[];
  bad: number[];
  /** Of the good, those that a fallback saved. */
  degraded: number[];
  /** Of the bad, those whose caller stopped waiting. */
  timedOut: number[];
}

export interface SystemRun extends Objective, Recovery {
  account: Account;
  /** The SLI of the requests that are not sheddable. */
  criticalSliPercent: number | null;
  bucketMs: number;
  callers: CallerSeries;
  /** In the order of the description. */
  services: ServiceSeries[];
  calls: CallSeries[];
  /** Requests still waiting for an answer at the end. */
  unfinished: number;
}

/** `observerOf` makes an observer of every request and every pool, such as a checker of invariants. */
export function runSystem(
  system: System,
  seed: number,
  progress?: Progress,
  observerOf?: (sim: Simulation) => RequestObserver & PoolObserver,
): SystemRun {
  checkSystem(system);
  checkAttempts(expectedAttempts(system));
  const { durationMs, sheddableShare = 0 } = system;
  const sim = new Simulation(seed);
  const buckets = new Buckets(durationMs, system.buckets ?? 300);
  const observer = observerOf?.(sim);
  const services = new Map<string, BuiltService>();
  const calls = new Map<CallSpec, BuiltCall>();

  function callsFrom(name: string): BuiltCall[] {
    return system.calls
      .filter(({ from }) => from === name)
      .map((spec) => calls.set(spec, buildCall(sim, buckets, system, spec, serviceNamed(spec.to).copies)).get(spec)!);
  }
  function serviceNamed(name: string): BuiltService {
    if (!services.has(name)) {
      const steps = callsFrom(name).map(({ service }) => service);
      const spec = system.services.find((service) => service.name === name)!;
      const onward = steps.length > 0 ? new Sequence(sim, steps) : undefined;
      services.set(name, buildService(sim, buckets, system, spec, onward, observer));
    }
    return services.get(name)!;
  }

  const built = system.services.map(({ name }) => serviceNamed(name));
  const newLedger = (): RequestLedger => new RequestLedger(sim, durationMs, expectationsOf(system));
  const [ledger, critical] = [newLedger(), sheddableShare > 0 ? newLedger() : undefined];
  const latency = new LatencyRecorder(sim, buckets);
  const others: RequestObserver = {
    requestStarted(attempt) {
      observer?.requestStarted(attempt);
      ledger.requestStarted();
      if (attempt.kind === 0) critical?.requestStarted();
    },
    requestEnded(attempt, outcome, startedMs) {
      observer?.requestEnded(attempt, outcome, startedMs);
      ledger.requestEnded(attempt, outcome, startedMs);
      if (attempt.kind === 0) critical?.requestEnded(attempt, outcome, startedMs);
      if (succeeded(outcome)) latency.ended(startedMs);
    },
  };
  const recorder = new RequestRecorder(sim, buckets, others, ledger.patienceMs);
  const criticality = sim.random('criticality');
  const kindOf = (request: number): number =>
    criticality.at(request).chance(sheddableShare) ? CRITICALITIES.length - 1 : 0;
  startArrivals(sim, callsFrom(CALLERS)[0]!.service, {
    traffic: trafficOf(system),
    observer: recorder,
    kindOf: sheddableShare > 0 ? kindOf : undefined,
  });
  sim.runUntil(durationMs, progress);

  const callers = {
    ...latency.finish(),
    ...recorder.counts(),
    degraded: [...recorder.degraded],
    timedOut: [...recorder.timedOut],
  };
  const account = ledger.finish();
  const series = built.map((service) => service.finish());
  const waiting = callers.started.map((_, at) => sumOf(series.map((service) => service.waiting[at]!)));
  return {
    ...objectiveOf(account, sloOf(system)),
    ...recoveryOf(account, troubleOf(system), { waiting, spanMs: buckets.widthMs }),
    account,
    criticalSliPercent: sliPercentOf(critical?.finish() ?? account),
    bucketMs: buckets.widthMs,
    callers,
    services: series,
    calls: system.calls.map((spec) => calls.get(spec)!.finish()),
    unfinished: recorder.unfinished,
  };
}
