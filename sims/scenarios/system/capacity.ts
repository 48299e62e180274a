// What arithmetic says about a system before it runs, with no queueing. The system must have passed `checkSystem`.
import { memo } from '../../kernel/memo.ts';
import { isDuring } from '../../parts/faults/faults.ts';
import { expectedRequests } from '../../parts/client/traffic.ts';
import { CALLERS, isTrafficEvent, type System } from './description.ts';
import { trafficOf } from './traffic.ts';

export interface Sizing {
  /** How long one attempt holds a worker, its onward calls included. */
  holdMs: number;
  capacityPerS: number;
  /** How many calls it gets for each request, if none is retried. */
  visits: number;
}

function remembering(compute: (name: string) => number): (name: string) => number {
  const known = memo<number>(Infinity);
  return (name) => known(name, () => compute(name));
}

/** For each service, in order: when healthy, or with the slowdowns in force at `atMs`. */
export function sizingOf({ services, calls, events }: System, atMs = -1): Sizing[] {
  const holdMs: (name: string) => number = remembering((name) => {
    const { work, copies = 1 } = services.find((service) => service.name === name)!;
    let ownMs = work.meanMs;
    for (const event of events) {
      if (event.kind !== 'slow' || event.service !== name || !isDuring(event, atMs)) continue;
      ownMs *= 1 + ((event.factor ?? 1) - 1) * Math.min(1, (event.copies ?? copies) / copies);
    }
    return calls.reduce((sumMs, { from, to }) => (from === name ? sumMs + holdMs(to) : sumMs), ownMs);
  });
  const visits: (name: string) => number = remembering((name) =>
    name === CALLERS ? 1 : calls.reduce((sum, { from, to }) => (to === name ? sum + visits(from) : sum), 0),
  );
  return services.map(({ name, workers, copies = 1 }) => ({
    holdMs: holdMs(name),
    capacityPerS: (1000 * workers * copies) / holdMs(name),
    visits: visits(name),
  }));
}

/** The most requests a second that the system can carry: its bottleneck's. */
export function bottleneckPerS(sizing: readonly Sizing[]): number {
  return Math.min(...sizing.map(({ capacityPerS, visits }) => capacityPerS / visits));
}

const ESTIMATE_STEPS = 120;

/** A rough count of a run's attempts: the callers' own, multiplied while the system is down, and those that follow. */
export function expectedAttempts(system: System): number {
  const { services, calls, events, durationMs } = system;
  const entry = calls.find(({ from }) => from === CALLERS)!;
  const front = services.findIndex(({ name }) => name === entry.to);
  const { queue = {}, shedAt = Infinity } = services[front]!;
  const { retries = 0, budget = 'none', timeoutMs = Infinity } = entry;
  const healthy = sizingOf(system);
  const onward = calls.length > 1 ? healthy.reduce((sum, { visits }) => sum + visits, -1) : 0;
  const longestWaitMs = (1000 * Math.min(queue.limit ?? Infinity, shedAt)) / healthy[front]!.capacityPerS;
  const staysDown = !queue.dropExpired && !queue.adaptiveLifo && !queue.codel && longestWaitMs > timeoutMs;
  const retriesFreely = budget === 'none' && !entry.breaker && !entry.throttle;
  const multiplies = retriesFreely && (staysDown || entry.retryOn?.includes('refused'));
  const traffic = trafficOf(system);
  const stepMs = durationMs / ESTIMATE_STEPS;
  let [total, backlog] = [0, 0];
  for (let step = 0; step < ESTIMATE_STEPS; step++) {
    const [fromMs, middleMs] = [step * stepMs, (step + 0.5) * stepMs];
    const requests = expectedRequests(traffic, fromMs + stepMs) - expectedRequests(traffic, fromMs);
    const carried = (bottleneckPerS(sizingOf(system, middleMs)) * stepMs) / 1000;
    const isCut = events.some(
      (event) =>
        !isTrafficEvent(event) && event.kind === 'silent' && (event.share ?? 1) > 0.5 && isDuring(event, middleMs),
    );
    const isDown = isCut || backlog > (carried * timeoutMs) / stepMs || (!staysDown && requests > 2 * carried);
    const sent = requests * (multiplies && isDown ? 1 + retries : 1);
    backlog = staysDown ? Math.max(0, backlog + sent - carried) : 0;
    total += sent + Math.min(sent, carried) * onward;
  }
  return total;
}
