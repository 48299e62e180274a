import { Faulty, slowdownOf, type Fault } from '../../parts/faults/faults.ts';
import { VisitCellar } from '../../parts/server/cellar.ts';
import { Pool, type PoolObserver } from '../../parts/server/pool.ts';
import { succeeded, type Service } from '../../parts/service.ts';
import { Shed } from '../../parts/server/shed.ts';
import { Work, type WorkOptions } from '../../parts/server/work.ts';
import { CallCounter } from '../../record/call-counter.ts';
import { LatencyRecorder, type LatencySeries } from '../../record/latency-recorder.ts';
import { PoolRecorder, type PoolSeries } from '../../record/pool-recorder.ts';
import { Readings } from '../../record/readings.ts';
import { attachParts } from './attach.ts';
import { following, type BuiltCall, type Callee } from './build-call.ts';
import { censusOf } from './census.ts';
import {
  changesToService,
  isServiceEvent,
  type ServiceEvent,
  type ServiceResponse,
  type ServiceSpec,
} from './description.ts';
import { Fleet, type Copy } from './fleet.ts';
import type { ServiceHooks, ServiceSite } from './part.ts';
import { respond } from './responses.ts';
import { onwardOf } from './shape.ts';
import type { Stage } from './stage.ts';

/** All copies together. Latency runs from arrival to answer, for attempts that reached a worker. */
export interface ServiceSeries extends PoolSeries, LatencySeries {
  /** Attempts a second that an event refused, failed or swallowed, or that found no copy up. They count in `offered` alone. */
  faulted: number[];
  /** What its parts recorded, and the census of its copies if they can come and go. */
  readings: Record<string, number[]>;
}

export interface BuiltService extends Callee {
  finish(): ServiceSeries;
}

function faultOf({ kind, fromMs, untilMs, share }: ServiceEvent): Fault[] {
  if (kind === 'slow' || kind === 'flush') return [];
  return [kind === 'restart' ? { kind: 'refusing', fromMs, untilMs } : { kind, fromMs, untilMs, share }];
}

/** A process that has died makes no more calls. */
function thenIfAlive(copy: Copy, work: Service, onward: Service): Service {
  return {
    call(attempt, caller) {
      const { life } = copy;
      work.call(attempt, {
        complete: (outcome) =>
          succeeded(outcome) && copy.life === life ? onward.call(attempt, caller) : caller.complete(outcome),
      });
    },
  };
}

/** Each copy is faults, then shedding, then a pool whose workers do the work and make the calls. */
export function buildService(
  stage: Stage,
  spec: ServiceSpec,
  callsBy: (fleet: Fleet) => BuiltCall[],
  firstCallIn: () => BuiltCall,
): BuiltService {
  const { sim, buckets, system, observer } = stage;
  const { name } = spec;
  const latency = new LatencyRecorder(sim, buckets);
  const recorder = new PoolRecorder(sim, buckets, observer, latency);
  const readings = new Readings(sim, buckets);
  const changes = changesToService(system, name);
  const everyRules = [spec, ...changes.map(({ rules }) => rules)];
  const events = system.events.filter(isServiceEvent).filter(({ service }) => service === name);
  const responses = (system.responses ?? []).filter(
    (response): response is ServiceResponse => 'service' in response && response.service === name,
  );
  const hasParts = everyRules.some(({ parts }) => parts?.length);
  const isFixed =
    !hasParts && responses.every(({ kind }) => kind === 'purge') && changes.every(({ rules }) => !rules.copies);
  const arriving = new CallCounter(sim, buckets);
  const pastFaults = isFixed && events.flatMap(faultOf).length === 0 ? arriving : new CallCounter(sim, buckets);
  const admission = { limit: spec.shedAt ?? Infinity, byCriticality: true };
  const sheds = everyRules.some(({ shedAt = Infinity }) => shedAt < Infinity);
  const insides: { options: WorkOptions; work: Work; withFaults(inner: Service): Service }[] = [];
  let rules = spec;

  function buildCopy(copy: Copy): Service {
    const own = events.filter((event) => copy.index < (event.copies ?? Infinity));
    const slowdowns = own
      .filter(({ kind }) => kind === 'slow')
      .map((event) => ({ ...event, factor: event.factor ?? 1 }));
    const faults = own.flatMap(faultOf);
    const withFaults = (inner: Service): Service =>
      faults.length > 0 ? new Faulty(sim, { faults, name: `faults:${name}` }, inner) : inner;
    const ways = calls.map((call) => call.madeBy(copy));
    const shaped = (): Service =>
      onwardOf(
        sim,
        calls.map(({ rules }, at) => ({ ...rules, service: ways[at]!(rules) })),
      );
    const onward = calls.length > 0 ? following(calls, shaped) : undefined;
    const options = {
      time: rules.work,
      name: `work:${name}`,
      slowdown: slowdowns.length > 0 ? slowdownOf(slowdowns) : undefined,
    };
    const work = new Work(sim, options, isFixed ? onward : undefined);
    insides.push({ options, work, withFaults });
    const ownWork = parts.wrap(work, (hooks, inner) => hooks.work?.(inner, copy));
    const whole = onward && !isFixed ? thenIfAlive(copy, ownWork, onward) : ownWork;
    const pool = (copy.pool = new Pool(
      sim,
      {
        workers: rules.workers,
        queue: rules.queue,
        observer: parts.all.reduce<PoolObserver>((inner, hooks) => hooks.observe?.(inner, copy) ?? inner, recorder),
        cellarOf: observer ? undefined : (pool) => new VisitCellar(sim, pool),
      },
      parts.wrap(whole, (hooks, inner) => hooks.serve?.(inner, copy)),
    ));
    const admitted = parts.wrap(sheds ? new Shed(admission, pool) : pool, (hooks, inner) => hooks.admit?.(inner, copy));
    return arriving.before(pastFaults === arriving ? admitted : withFaults(pastFaults.before(admitted)));
  }

  const fleet = new Fleet(sim, arriving.before({ call: (_, caller) => caller.complete('refused') }), buildCopy);
  const calls = callsBy(fleet);
  const site: ServiceSite = {
    sim,
    name,
    readings,
    fleet,
    signal: stage.signal,
    costMs: (attempt, copy) => insides[copy.index]!.work.costMs(attempt),
    backDoor: (copy) => insides[copy.index]!.withFaults(copy.pool),
    callTo: (callee) => (calls.find((call) => call.spec.to === callee) ?? firstCallIn()).defended,
  };
  const parts = attachParts<ServiceSite, ServiceHooks>(
    site,
    spec.parts ?? [],
    changes.flatMap((change) => change.rules.parts ?? []),
  );
  if (!isFixed) fleet.watchers.push(censusOf(readings));
  fleet.found(spec.copies ?? 1);

  for (const { kind, fromMs, untilMs, copies } of events)
    if (kind === 'restart')
      sim.at(fromMs, { run: () => fleet.copies.slice(0, copies).forEach((copy) => fleet.wipe(copy, untilMs)) });
  for (const change of changes) {
    sim.at(change.atMs, {
      run() {
        rules = { ...rules, ...change.rules };
        admission.limit = rules.shedAt ?? Infinity;
        for (const { options } of insides) options.time = rules.work;
        parts.change(change.rules.parts);
        for (const { pool } of fleet.copies) pool.reconfigure(rules.workers, rules.queue ?? {});
        if (change.rules.copies) fleet.resize(change.rules.copies);
      },
    });
  }
  for (const response of responses) sim.at(response.fromMs, { run: () => respond(fleet, response) });

  function finish(): ServiceSeries {
    const pooled = recorder.finish();
    const admitted = buckets.perSecond(pastFaults.attempts);
    return {
      ...pooled,
      ...latency.finish(),
      offered: buckets.perSecond(arriving.attempts),
      retries: buckets.perSecond(arriving.retries),
      refused:
        sheds || hasParts
          ? pooled.refused.map((perS, at) => perS + Math.max(0, admitted[at]! - pooled.offered[at]!))
          : pooled.refused,
      faulted: arriving.stoppedBefore(pastFaults),
      readings: readings.finish(),
    };
  }
  return { fleet, isFixed, finish };
}
