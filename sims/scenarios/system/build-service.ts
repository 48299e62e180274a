import type { Simulation } from '../../kernel/simulation.ts';
import { Faulty, slowdownOf, type Fault } from '../../parts/faults/faults.ts';
import { Pool, type PoolObserver } from '../../parts/server/pool.ts';
import type { Service } from '../../parts/service.ts';
import { Shed } from '../../parts/server/shed.ts';
import { Work } from '../../parts/server/work.ts';
import type { Buckets } from '../../record/buckets.ts';
import { CallCounter } from '../../record/call-counter.ts';
import { LatencyRecorder, type LatencySeries } from '../../record/latency-recorder.ts';
import { PoolRecorder, type PoolSeries } from '../../record/pool-recorder.ts';
import { isTrafficEvent, type ServiceEvent, type ServiceRules, type ServiceSpec, type System } from './description.ts';

/** All copies together. Latency runs from arrival to answer, for attempts that reached a worker. */
export interface ServiceSeries extends PoolSeries, LatencySeries {
  /** Attempts a second that an event refused, failed or swallowed. They count in `offered`, and in nothing else. */
  faulted: number[];
}

export interface BuiltService {
  copies: Service[];
  finish(): ServiceSeries;
}

function faultOf({ kind, fromMs, untilMs, share }: ServiceEvent): Fault[] {
  if (kind === 'slow') return [];
  return [kind === 'restart' ? { kind: 'refusing', fromMs, untilMs } : { kind, fromMs, untilMs, share }];
}

/** Each copy is faults, then shedding, then a pool whose workers do the work and call `onward`. */
export function buildService(
  sim: Simulation,
  buckets: Buckets,
  system: System,
  spec: ServiceSpec,
  onward: Service | undefined,
  observer: PoolObserver | undefined,
): BuiltService {
  const { name } = spec;
  const latency = new LatencyRecorder(sim, buckets);
  const timing: PoolObserver = {
    arrived: (visit, pool) => observer?.arrived(visit, pool),
    started: (visit, pool) => observer?.started(visit, pool),
    left(visit, outcome, pool) {
      if (visit.worker >= 0) latency.ended(visit.arrivedMs);
      observer?.left(visit, outcome, pool);
    },
  };
  const recorder = new PoolRecorder(sim, buckets, timing);
  const [arriving, pastFaults] = [new CallCounter(sim, buckets), new CallCounter(sim, buckets)];
  const changes = (system.changes ?? []).filter((change) => 'service' in change).filter((c) => c.service === name);
  const admission = { limit: spec.shedAt ?? Infinity, byCriticality: true };
  const sheds = [spec, ...changes.map(({ rules }) => rules)].some(({ shedAt = Infinity }) => shedAt < Infinity);
  const events = system.events.filter(
    (event): event is ServiceEvent => !isTrafficEvent(event) && event.service === name,
  );

  const pools: Pool[] = [];
  const copies = Array.from({ length: spec.copies ?? 1 }, (_, copy) => {
    const own = events.filter((event) => copy < (event.copies ?? Infinity));
    const slowdowns = own
      .filter(({ kind }) => kind === 'slow')
      .map((event) => ({ ...event, factor: event.factor ?? 1 }));
    const work = new Work(sim, { time: spec.work, name: `work:${name}`, slowdown: slowdownOf(slowdowns) }, onward);
    const pool = new Pool(sim, { workers: spec.workers, queue: spec.queue, observer: recorder }, work);
    pools.push(pool);
    for (const { kind, fromMs } of own) if (kind === 'restart') sim.at(fromMs, { run: () => pool.restart() });
    const admitted = pastFaults.before(sheds ? new Shed(admission, pool) : pool);
    const faults = own.flatMap(faultOf);
    const faulty = faults.length > 0 ? new Faulty(sim, { faults, name: `faults:${name}` }, admitted) : admitted;
    return arriving.before(faulty);
  });

  let rules: ServiceRules = spec;
  for (const change of changes) {
    sim.at(change.atMs, {
      run() {
        rules = { ...rules, ...change.rules };
        admission.limit = rules.shedAt ?? Infinity;
        for (const pool of pools) pool.reconfigure(rules.workers, rules.queue ?? {});
      },
    });
  }

  function finish(): ServiceSeries {
    const pooled = recorder.finish();
    const admitted = buckets.perSecond(pastFaults.attempts);
    return {
      ...pooled,
      ...latency.finish(),
      offered: buckets.perSecond(arriving.attempts),
      retries: buckets.perSecond(arriving.retries),
      refused: sheds
        ? pooled.refused.map((perS, at) => perS + Math.max(0, admitted[at]! - pooled.offered[at]!))
        : pooled.refused,
      faulted: arriving.stoppedBefore(pastFaults),
    };
  }
  return { copies, finish };
}
