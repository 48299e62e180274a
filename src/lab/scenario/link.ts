import type { QueueName } from '#sims/parts/server/queue.ts';
import { eventRow, SYSTEM_PARAMS, type EventRow, type ServiceRow, type SystemValues } from './rows.ts';
import type { Params, Value } from '#contract/params.ts';
import { nearestAllowed, writeValue } from '#contract/values.ts';

type Described = Pick<SystemValues, 'load' | 'duration' | 'services' | 'calls' | 'events'> & Partial<SystemValues>;

function pairsOf(values: Partial<SystemValues>, prefix: string): string[] {
  return Object.entries(values).map(([name, value]: [string, Value]) => {
    const param = (SYSTEM_PARAMS as Params)[name]!;
    return `${prefix}${name}=${encodeURIComponent(writeValue(param, nearestAllowed(param, value)))}`;
  });
}

/** The keys of a link that opens this system in the lab, beside a `change` if given. Values are brought into range. */
export function labKeys(system: Described, change: Partial<SystemValues> = {}): string {
  return [...pairsOf(system, ''), ...pairsOf(change, 'b.')].join('&').replace(/%3A|%3B/g, decodeURIComponent);
}

/** One of the five queues that the book compares, in the lab's terms. */
export function queueFields(name: QueueName, limit: number): Pick<ServiceRow, 'limit' | 'queue' | 'dropExpired'> {
  return {
    limit: name === 'bounded' ? limit : Infinity,
    queue: name === 'lifo' || name === 'codel' ? name : 'fifo',
    dropExpired: name !== 'fifo' && name !== 'codel',
  };
}

/** Enough workers that a service never runs out, for figures that assume so. */
export const ENDLESS_WORKERS = 100_000;

/** The events for a script of "from this moment it is…". A state that `eventOf` gives nothing for is healthy. */
export function eventsOfScript<State>(
  script: readonly { at: number; is: State }[],
  durationMs: number,
  eventOf: (state: State) => Partial<EventRow> | undefined,
): EventRow[] {
  const changes = script.filter(({ at }) => at < durationMs).sort((a, b) => a.at - b.at);
  return changes.flatMap(({ at, is }, index) => {
    const [event, length] = [eventOf(is), (changes[index + 1]?.at ?? durationMs) - at];
    return event && length > 0 ? [eventRow({ ...event, from: at, length })] : [];
  });
}
