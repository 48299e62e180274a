// From what the reader typed to what the simulator runs.
import { exponential, logNormal } from '#sims/kernel/distributions.ts';
import { Refusal } from '#sims/kernel/limits.ts';
import type { Outcome } from '#sims/parts/service.ts';
import { steady, type Traffic } from '#sims/parts/client/traffic.ts';
import { checkSystem } from '#sims/scenarios/system/check.ts';
import type { CallSpec, ServiceSpec, System, SystemEvent } from '#sims/scenarios/system/description.ts';
import { formatDuration } from '#quantities/format.ts';
import type { CallRow, EventRow, ServiceRow } from './rows.ts';
import type { Params } from './params.ts';

const RETRIED: Record<CallRow['retryOn'], Outcome[]> = {
  timeouts: ['timeout'],
  errors: ['timeout', 'failed'],
  all: ['timeout', 'failed', 'refused'],
};

const shrink = (amount: number, by: number): number => Math.max(Math.min(1, amount), Math.round(amount / by));

function serviceOf(row: ServiceRow, scale: number): ServiceSpec {
  // A scaled-down copy keeps its number of copies for as long as each can have a worker.
  const copies = Math.min(row.copies, shrink(row.workers * row.copies, scale));
  const perCopy = (amount: number): number => shrink(amount, (scale * copies) / row.copies);
  return {
    name: row.name,
    copies,
    workers: perCopy(row.workers),
    work: row.p99 < Infinity ? logNormal(row.work, Math.max(row.work, row.p99)) : exponential(row.work),
    queue: {
      limit: perCopy(row.limit),
      dropExpired: row.dropExpired,
      adaptiveLifo: row.queue === 'lifo',
      codel: row.queue === 'codel',
    },
    shedAt: perCopy(row.shedAt),
  };
}

function callOf(row: CallRow, scale: number): CallSpec {
  const { from, to, retries, budget, deadline, fallback, backoff } = row;
  const breaker = {
    failurePercent: row.openAt,
    slowPercent: row.openAt,
    slowMs: row.slowOver,
    windowSize: row.window,
    minimumCalls: row.window,
    waitMs: row.openFor,
    trials: row.trials,
  };
  return {
    from,
    to,
    retries,
    budget,
    deadline,
    fallback,
    timeoutMs: row.timeout,
    retryOn: RETRIED[row.retryOn],
    backoff:
      backoff === 'none'
        ? undefined
        : { policy: backoff === 'fixed' ? 'none' : backoff, baseMs: row.base, capMs: row.cap },
    concurrency: shrink(row.concurrency, scale),
    breaker: row.breaker ? breaker : undefined,
    throttle: row.throttle < Infinity ? row.throttle : undefined,
    outliers: row.eject < Infinity ? { maxEjectionPercent: row.eject } : undefined,
  };
}

function eventOf({ kind, service, from, length, factor, share, copies }: EventRow): SystemEvent {
  const interval = { fromMs: from, untilMs: from + length, factor };
  return kind === 'burst' || kind === 'ramp'
    ? { kind, ...interval }
    : { kind, ...interval, service, share: share / 100, copies };
}

/** At full scale, before bursts and ramps. */
export interface Demand {
  traffic: Traffic;
  normalPerS: number;
}

export function typedDemand({ load }: Params): Demand {
  return { traffic: steady(load), normalPerS: load };
}

/** Refuses services and calls that cannot be wired together. */
export function systemOf(p: Params, { traffic, normalPerS }: Demand = typedDemand(p)): System {
  const system: System = {
    traffic: traffic.map(({ fromMs, perS }) => ({ fromMs, perS: perS / p.scale })),
    normalPerS: normalPerS / p.scale,
    durationMs: p.duration,
    services: p.services.map((row) => serviceOf(row, p.scale)),
    calls: p.calls.map((row) => callOf(row, p.scale)),
    events: p.events.map(eventOf),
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
