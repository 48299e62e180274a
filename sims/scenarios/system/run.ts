import { accountOfAll, type Account } from '../../judge/ledger.ts';
import { objectiveOf, sliPercentOf, type Objective } from '../../judge/objective.ts';
import { recoveryOf, wellFromMs, type Recovery } from '../../judge/recovery.ts';
import { checkAttempts } from '../../kernel/limits.ts';
import { Simulation, type Progress } from '../../kernel/simulation.ts';
import { Buckets, sumOf, sumsOf } from '../../record/buckets.ts';
import { LatencyRecorder, type LatencySeries } from '../../record/latency-recorder.ts';
import { buildCall, type BuiltCall, type CallSeries } from './build-call.ts';
import { buildService, type BuiltService, type ServiceSeries } from './build-service.ts';
import { buildSource, type RequestSeries } from './build-source.ts';
import { expectedAttempts, sizingOf } from './capacity.ts';
import { checkSystem } from './check.ts';
import { isEntry, type CallSpec, type System } from './description.ts';
import type { Fleet } from './fleet.ts';
import { Holds } from './holds.ts';
import { sloOf, troubleOf } from './judge.ts';
import type { Stage } from './stage.ts';

/** Of all traffic that counts in the SLI. Latency is of the requests that were answered. */
export interface CallerSeries extends RequestSeries, LatencySeries {}

export interface SourceSeries extends RequestSeries {
  name: string;
  sliPercent: number | null;
}

export interface SystemRun extends Objective, Recovery {
  account: Account;
  /** The SLI of the requests that have the highest criticality. */
  criticalSliPercent: number | null;
  /** From when callers were served as usual for good: 0 if they always were, and null if they are not at the end. */
  wellFromMs: number | null;
  bucketMs: number;
  callers: CallerSeries;
  /** Each kind of traffic, service and call, in the order of the description. */
  sources: SourceSeries[];
  services: ServiceSeries[];
  calls: CallSeries[];
  /** Requests still waiting for an answer at the end. */
  unfinished: number;
}

/** Makes an observer of every request and every pool, such as a checker of invariants. */
export type ObserverMaker = (sim: Simulation) => NonNullable<Stage['observer']>;

export interface StartedSystem {
  sim: Simulation;
  finish(): SystemRun;
}

function wire(stage: Stage): { services: BuiltService[]; calls: BuiltCall[] } {
  const { sim, system } = stage;
  const services = new Map<string, BuiltService>();
  const built = new Map<CallSpec, BuiltCall>();
  const callOf = (spec: CallSpec, caller?: Fleet): BuiltCall =>
    built.get(spec) ?? built.set(spec, buildCall(stage, spec, caller, serviceNamed)).get(spec)!;
  function serviceNamed(name: string): BuiltService {
    if (!services.has(name)) {
      const spec = system.services.find((service) => service.name === name)!;
      const own = system.calls.filter(({ from }) => from === name);
      services.set(
        name,
        buildService(
          stage,
          spec,
          (fleet) => own.map((call) => callOf(call, fleet)),
          () => calls.find((call) => call.spec.to === name)!,
        ),
      );
    }
    return services.get(name)!;
  }
  const inOrder = system.services.map(({ name }) => serviceNamed(name));
  const calls = system.calls.map((spec) => callOf(spec));

  const hooks = calls.flatMap(({ parts }) => parts.all);
  for (const event of [...system.events, ...(system.responses ?? [])]) {
    if (event.kind === 'flush')
      sim.at(event.fromMs, { run: () => hooks.forEach((own) => own.flush?.(event.service, event.share ?? 1)) });
    if (event.kind === 'purge') sim.at(event.fromMs, { run: () => hooks.forEach((own) => own.purge?.(event.service)) });
  }
  return { services: inOrder, calls };
}

/** Builds a system that has passed `checkSystem`, with its clock at 0. */
export function startSystem(system: System, seed: number, observerOf?: ObserverMaker): StartedSystem {
  const sim = new Simulation(seed);
  const buckets = new Buckets(system.durationMs, system.buckets ?? 300);
  const signals = new Map<string, { value: number }>();
  const stage: Stage = {
    sim,
    buckets,
    system,
    sizing: sizingOf(system),
    holds: new Holds(),
    observer: observerOf?.(sim),
    signal: (name) => signals.get(name) ?? signals.set(name, { value: 0 }).get(name)!,
    requests: 0,
  };
  const { services, calls } = wire(stage);
  const latency = new LatencyRecorder(sim, buckets);
  const entries = calls.filter(({ spec }) => isEntry(spec));
  const counts = ({ spec }: BuiltCall): boolean => !spec.source?.isBackground;
  const finishers = entries.map((entry) => buildSource(stage, entry, counts(entry) ? latency : undefined));

  function finish(): SystemRun {
    const sources = finishers.map((finishSource) => finishSource());
    const counted = sources.filter((_, at) => counts(entries[at]!));
    const account = accountOfAll(counted.map((source) => source.account));
    const critical = counted.flatMap((source) => source.critical ?? []);
    const names = Object.keys(counted[0]!.requests) as (keyof RequestSeries)[];
    const requests = Object.fromEntries(
      names.map((name) => [name, sumsOf(counted.map((source) => source.requests[name]))]),
    );
    const [serviceSeries, callSeries] = [
      services.map((service) => service.finish()),
      calls.map((call) => call.finish()),
    ];
    const waiting = sumsOf([
      ...serviceSeries.map((service) => service.waiting),
      ...callSeries.flatMap(({ readings }) => (readings.backlog ? [readings.backlog] : [])),
    ]);
    const trouble = troubleOf(system);
    return {
      ...objectiveOf(account, sloOf(system)),
      ...recoveryOf(account, trouble, { waiting, spanMs: buckets.widthMs }),
      wellFromMs: wellFromMs(account.asUsual, trouble),
      account,
      criticalSliPercent: critical.length > 0 ? sliPercentOf(accountOfAll(critical)) : null,
      bucketMs: buckets.widthMs,
      callers: { ...latency.finish(), ...(requests as unknown as RequestSeries) },
      sources: sources.map((source, at) => ({
        ...source.requests,
        name: entries[at]!.spec.from,
        sliPercent: sliPercentOf(source.account),
      })),
      services: serviceSeries,
      calls: callSeries,
      unfinished: sumOf(counted.map((source) => source.unfinished)),
    };
  }
  return { sim, finish };
}

export function runSystem(system: System, seed: number, progress?: Progress, observerOf?: ObserverMaker): SystemRun {
  checkSystem(system);
  checkAttempts(expectedAttempts(system));
  const { sim, finish } = startSystem(system, seed, observerOf);
  sim.runUntil(system.durationMs, progress);
  sim.close();
  return finish();
}
