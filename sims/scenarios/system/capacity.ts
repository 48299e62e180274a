// What arithmetic says about a system before it runs, with no queueing. The system must be wired soundly.
import { isDuring } from '../../parts/faults/faults.ts';
import { expectedRequests } from '../../parts/client/traffic.ts';
import { sumOf } from '../../record/buckets.ts';
import { CALLERS, isEntry, type CallSpec, type ServiceSpec, type System } from './description.ts';
import { isOn, type CallFacts, type ServiceFacts } from './part.ts';
import { stagesOf } from './shape.ts';
import { mainEntryOf, normalPerSOf, trafficOf } from './traffic.ts';

export interface Sizing extends ServiceFacts {
  /** How many calls it gets for each request of any kind, if none is retried. */
  visits: number;
  /** How long an attempt takes if it makes every call that it might, and no cache answers. */
  longestMs: number;
}

export function remembering<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key)!;
}

/** Of every kind of traffic together. */
export function totalPerSOf(system: System): number {
  return sumOf(system.calls.filter(isEntry).map((entry) => normalPerSOf(system, entry)));
}

function ownMsOf({ events }: System, { name, work, copies = 1 }: ServiceSpec, atMs: number): number {
  let ownMs = work.meanMs;
  for (const event of events) {
    if (event.kind !== 'slow' || event.service !== name || !isDuring(event, atMs)) continue;
    ownMs *= 1 + ((event.factor ?? 1) - 1) * Math.min(1, (event.copies ?? copies) / copies);
  }
  return ownMs;
}

const wantedTimes = ({ share = 1, times = 1 }: CallSpec): number => share * times;

/** For each service, in order: when healthy, or with the slowdowns in force at `atMs`. */
export function sizingOf(system: System, atMs = -1): Sizing[] {
  const { services, calls } = system;
  const totalPerS = totalPerSOf(system);
  const named = new Map(services.map((service) => [service.name, service]));
  const callsFrom = remembering((name: string) => calls.filter(({ from }) => from === name));

  function visitsOfCaller(call: CallSpec): number {
    if (!isEntry(call)) return visits(call.from);
    return totalPerS > 0 ? normalPerSOf(system, call) / totalPerS : +(call.from === CALLERS);
  }
  const shares = remembering((call: CallSpec) => {
    const all = { sent: 1, awaited: 1 };
    for (const part of call.parts?.filter(isOn) ?? []) {
      const askedPerS = totalPerS * visitsOfCaller(call) * wantedTimes(call);
      const { type, rules, grain = { all: 1, inCopy: 1 } } = part;
      const own = type.shares?.(rules, askedPerS, named.get(call.from)?.copies ?? 1, grain);
      all.sent *= own?.sent ?? 1;
      all.awaited *= own?.awaited ?? 1;
    }
    return all;
  });
  const visits: (name: string) => number = remembering((name: string) =>
    sumOf(calls.map((call) => (call.to === name ? visitsOfCaller(call) * wantedTimes(call) * shares(call).sent : 0))),
  );
  function timing(shareAwaited: (call: CallSpec) => number): (name: string) => number {
    const waitMs = (call: CallSpec): number =>
      shareAwaited(call) * (call.parallel ? 1 : (call.times ?? 1)) * ms(call.to);
    const ms: (name: string) => number = remembering((name: string) =>
      stagesOf(callsFrom(name)).reduce(
        (sumMs, stage) => sumMs + Math.max(...stage.map(waitMs)),
        ownMsOf(system, named.get(name)!, atMs),
      ),
    );
    return ms;
  }
  const holdMs = timing((call) => (call.share ?? 1) * shares(call).awaited);
  const longestMs = timing(({ share }) => +(share !== 0));
  const sources = calls.filter(isEntry).map(({ from }) => from);

  return services.map((service) => {
    const { name, workers, copies = 1, parts = [] } = service;
    const copy = { workers, ownMs: ownMsOf(system, service, atMs), holdMs: holdMs(name) };
    const ceilings = parts.filter(isOn).map(({ type, rules }) => copies * (type.mostPerS?.(rules, copy) ?? Infinity));
    const callees = callsFrom(name).map(({ to }) => to);
    return {
      ...copy,
      copies,
      longestMs: longestMs(name),
      capacityPerS: Math.min((1000 * workers * copies) / copy.holdMs, ...ceilings),
      visits: visits(name),
      askedPerS: totalPerS * visits(name),
      callees,
      sources,
      helpers: calls.some(({ to }) => to === name) ? [...callees, name] : callees,
    };
  });
}

export function callFactsOf(system: System, sizing: readonly Sizing[], call: CallSpec): CallFacts {
  const sizingNamed = (name: string): Sizing | undefined =>
    sizing[system.services.findIndex((service) => service.name === name)];
  const from = sizingNamed(call.from);
  const askedPerS = (from?.askedPerS ?? normalPerSOf(system, call)) * wantedTimes(call);
  const carriedPerS = askedPerS > 0 ? (askedPerS * bottleneckPerS(sizing)) / totalPerSOf(system) : 0;
  return { from, to: sizingNamed(call.to)!, askedPerS, carriedPerS };
}

/** The most requests a second that the system can carry: its bottleneck's. */
export function bottleneckPerS(sizing: readonly Sizing[]): number {
  return Math.min(...sizing.map(({ capacityPerS, visits }) => capacityPerS / visits));
}

const ESTIMATE_STEPS = 120;

/** A rough count of a run's attempts: the callers' own, multiplied while the system is down, and those that follow. */
export function expectedAttempts(system: System): number {
  const { services, calls, events, durationMs } = system;
  const entry = mainEntryOf(system);
  const front = services.findIndex(({ name }) => name === entry.to);
  const { queue = {}, shedAt = Infinity } = services[front]!;
  const { retries = 0, budget = 'none', timeoutMs = Infinity } = entry;
  const healthy = sizingOf(system);
  const onward = Math.max(
    0,
    healthy.reduce((sum, { visits }) => sum + visits, -1),
  );
  const longestWaitMs = (1000 * Math.min(queue.limit ?? Infinity, shedAt)) / healthy[front]!.capacityPerS;
  const staysDown = !queue.dropExpired && !queue.adaptiveLifo && !queue.codel && longestWaitMs > timeoutMs;
  const retriesFreely = budget === 'none' && !entry.breaker && !entry.throttle;
  const multiplies = retriesFreely && (staysDown || entry.retryOn?.includes('refused'));
  const traffics = calls.filter(isEntry).map((call) => trafficOf(system, call));
  const requestsBy = (untilMs: number): number => sumOf(traffics.map((traffic) => expectedRequests(traffic, untilMs)));
  const stepMs = durationMs / ESTIMATE_STEPS;
  let [total, backlog] = [0, 0];
  for (let step = 0; step < ESTIMATE_STEPS; step++) {
    const [fromMs, middleMs] = [step * stepMs, (step + 0.5) * stepMs];
    const requests = requestsBy(fromMs + stepMs) - requestsBy(fromMs);
    const carried = (bottleneckPerS(sizingOf(system, middleMs)) * stepMs) / 1000;
    const isCut = events.some(
      (event) => event.kind === 'silent' && (event.share ?? 1) > 0.5 && isDuring(event, middleMs),
    );
    const isDown = isCut || backlog > (carried * timeoutMs) / stepMs || (!staysDown && requests > 2 * carried);
    const sent = requests * (multiplies && isDown ? 1 + retries : 1);
    backlog = staysDown ? Math.max(0, backlog + sent - carried) : 0;
    total += sent + Math.min(sent, carried) * onward;
  }
  return total;
}
