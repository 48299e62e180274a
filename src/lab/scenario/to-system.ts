// From what the reader typed to what the simulator runs.
import { Refusal } from '#sims/kernel/limits.ts';
import { MONTH_MS } from '#sims/math/time.ts';
import { steady, type Traffic } from '#sims/parts/client/traffic.ts';
import { checkSystem } from '#sims/scenarios/system/check.ts';
import { CALLERS, type Response, type System, type SystemEvent } from '#sims/scenarios/system/description.ts';
import { formatDuration } from '#quantities/format.ts';
import { endOf, EVENT_KINDS, hitsService, isResponse } from './event-kinds.ts';
import type { EventRow } from './rows.ts';
import type { Params } from './params.ts';
import { changesOf } from './settings-over-time.ts';
import { callOf, ifFinite, isEntryRow, serviceOf } from './specs.ts';

/** With one kind of traffic, a burst or a ramp is about it whatever it names. */
function eventOf(row: EventRow, hasOneTraffic: boolean): SystemEvent | Response {
  const { kind, service, factor } = row;
  const { cells } = EVENT_KINDS[kind];
  const isOnAll = service === '' || (hasOneTraffic && (kind === 'burst' || kind === 'ramp'));
  return {
    kind,
    fromMs: row.from,
    // No run is as long, and a month stays a number in JSON.
    untilMs: Math.min(endOf(row), MONTH_MS),
    ...(hitsService(row) ? { service } : !isOnAll && { source: service }),
    ...(cells.factor && { factor }),
    ...(cells.share && { share: row.share / 100 }),
    ...(cells.copies && { copies: ifFinite(row.copies) }),
    ...(cells.steps && { steps: ifFinite(row.steps) }),
  } as SystemEvent | Response;
}

/** Before bursts and ramps. */
export interface Demand {
  traffic: Traffic;
  normalPerS: number;
}

export function typedDemand({ load }: Params): Demand {
  return { traffic: steady(load), normalPerS: load };
}

/** At its real size. Refuses services, calls and events that cannot be wired together. */
export function systemOf(p: Params, { traffic, normalPerS }: Demand = typedDemand(p)): System {
  if (p.calls.some(({ from, load }) => from === CALLERS && load < Infinity))
    throw new Refusal(`The traffic of “${CALLERS}” is the link’s own “load”. Take the “load” cell out of their call.`);
  const hasOneTraffic = p.calls.filter(isEntryRow).length === 1;
  const eventsOf = (rows: EventRow[]): unknown[] => rows.map((row) => eventOf(row, hasOneTraffic));
  const system: System = {
    traffic,
    normalPerS,
    durationMs: p.duration,
    services: p.services.map(serviceOf),
    calls: p.calls.map(callOf),
    events: eventsOf(p.events.filter((row) => !isResponse(row))) as SystemEvent[],
    responses: eventsOf(p.events.filter((row) => isResponse(row) && row.kind !== 'set')) as Response[],
    changes: changesOf(p),
    sheddableShare: p.sheddable / 100,
    sloPercent: p.slo,
    goodWithinMs: p.threshold,
  };
  checkSystem(system);
  return system;
}

/** Null where `systemOf` would refuse. */
export function systemIfSound(p: Params): System | null {
  return wiringProblem(p) === null ? systemOf(p) : null;
}

export function wiringProblem(p: Params): string | null {
  try {
    systemOf(p);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export function checkWorkTimes({ services }: Params): void {
  const odd = services.find(({ work, p99 }) => p99 < work);
  if (!odd) return;
  throw new Refusal(
    `In “${odd.name}”, the p99 (${formatDuration(odd.p99)}) is below the median work time (${formatDuration(odd.work)}). Raise the p99, or make it “unknown”.`,
  );
}
