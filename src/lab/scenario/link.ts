// Links that open another figure's system in the lab.
import { healthIntervals } from '#sims/parts/faults/health.ts';
import type { Params, Value } from '#contract/params.ts';
import { nearestAllowed, writeValue } from '#contract/values.ts';
import { encodeValue } from '#link/link.ts';
import { callRow, eventRow, serviceRow, SYSTEM_PARAMS, type EventRow, type SystemValues } from './rows.ts';

/** Whatever is left out, of the system or of a row, takes the lab's default. */
type Described = {
  [Name in keyof SystemValues]?: SystemValues[Name] extends readonly (infer Row)[]
    ? readonly Partial<Row>[]
    : SystemValues[Name];
};

function pairsOf(system: Described, prefix: string): string[] {
  const { services, calls, events } = system;
  const rows = { services: services?.map(serviceRow), calls: calls?.map(callRow), events: events?.map(eventRow) };
  return Object.entries<Value | undefined>({ ...system, ...rows }).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const param = (SYSTEM_PARAMS as Params)[name]!;
    return `${prefix}${name}=${encodeValue(writeValue(param, nearestAllowed(param, value)))}`;
  });
}

/** The keys of a link that opens this system in the lab, beside a `change` if given. Values are brought into range. */
export function labKeys(system: Described, change: Described = {}): string {
  return [...pairsOf(system, ''), ...pairsOf(change, 'b.')].join('&');
}

/** Enough workers that a service never runs out, for figures that assume so. */
export const ENDLESS_WORKERS = 100_000;

/** The events for a script of "from this moment it is…". */
export function eventsOfScript<State>(
  script: readonly { at: number; is: State }[],
  durationMs: number,
  eventOf: (trouble: Exclude<State, 'healthy'>) => Partial<EventRow>,
): Partial<EventRow>[] {
  return healthIntervals(script, durationMs).flatMap(({ is, fromMs, untilMs }) =>
    is === 'healthy' ? [] : { ...eventOf(is as Exclude<State, 'healthy'>), from: fromMs, length: untilMs - fromMs },
  );
}
