// A system of services as plain data. A defence that is left out is off.
import type { Distribution } from '../../kernel/distributions.ts';
import type { Interval } from '../../math/time.ts';
import type { Backoff } from '../../parts/client/backoff.ts';
import type { BreakerRules } from '../../parts/client/breaker-machine.ts';
import type { BudgetName } from '../../parts/client/budgets/named.ts';
import type { OutlierRules } from '../../parts/routing/outliers.ts';
import type { QueueRules } from '../../parts/server/queue.ts';
import type { Outcome } from '../../parts/service.ts';
import type { Traffic } from '../../parts/client/traffic.ts';

/** The `from` of the one call by which traffic enters. No service may have this name. */
export const CALLERS = 'callers';

export const MAX_SERVICES = 12;

/** What can be changed about a service while it runs. Each is for one copy. */
export interface ServiceRules {
  workers: number;
  queue?: QueueRules;
  /** Refuses arrivals while this many are inside, and the less critical ones sooner. */
  shedAt?: number;
}

/** A worker does the service's own work, then makes its calls in the order listed, and is held throughout. */
export interface ServiceSpec extends ServiceRules {
  name: string;
  work: Distribution;
  copies?: number;
}

/** From the outside in: fallback, retries, throttle, breaker, concurrency limit, choice of copy, timeout. */
export interface CallRules {
  /** A failed call gives a lesser answer, which counts as good. */
  fallback?: boolean;
  retries?: number;
  /** Timeouts alone by default. */
  retryOn?: readonly Outcome[];
  backoff?: Backoff;
  budget?: BudgetName;
  /** The K of client-side throttling. */
  throttle?: number;
  /** `{}` takes Resilience4j's defaults. */
  breaker?: Partial<BreakerRules>;
  /** A bulkhead: calls past this many in flight are refused. */
  concurrency?: number;
  /** `{}` takes Envoy's defaults. */
  outliers?: Partial<OutlierRules>;
  timeoutMs?: number;
  /** Honours the deadline that came with the request, and passes it on. */
  deadline?: boolean;
}

export interface CallSpec extends CallRules {
  from: string;
  to: string;
}

/** A burst multiplies the traffic while it lasts. A ramp climbs evenly to its factor, and stays there. */
export interface TrafficEvent extends Interval {
  kind: 'burst' | 'ramp';
  factor: number;
}

/** A restart fails all that the service holds, and refuses calls until it ends. */
export interface ServiceEvent extends Interval {
  kind: 'slow' | 'refusing' | 'silent' | 'errors' | 'restart';
  service: string;
  /** For `slow`: how many times longer the service's own work takes. */
  factor?: number;
  /** For `refusing`, `silent` and `errors`: the fraction of calls hit, all by default. */
  share?: number;
  /** How many copies are hit, all by default. */
  copies?: number;
}

export type SystemEvent = TrafficEvent | ServiceEvent;

/**
 * New rules from `atMs` on, laid over the old; the run before then stays as it was. A changed call starts with a
 * fresh budget and breaker, and requests already under way keep the old rules.
 */
export type Change =
  | { atMs: number; service: string; rules: Partial<ServiceRules> }
  | { atMs: number; from: string; to: string; rules: CallRules };

export interface System {
  /** Before any burst or ramp. */
  traffic: Traffic;
  durationMs: number;
  services: readonly ServiceSpec[];
  calls: readonly CallSpec[];
  events: readonly SystemEvent[];
  changes?: readonly Change[];
  /** The fraction of requests that have the lowest criticality. The rest have the highest. */
  sheddableShare?: number;
  /** 99.9 by default, over 30 days. */
  sloPercent?: number;
  /** The traffic of the month before the run, for the budget and the alerts. By default, `traffic` over a month. */
  normalPerS?: number;
  /** A request with no answer within this long is bad. */
  goodWithinMs?: number;
  /** 300 by default. */
  buckets?: number;
}

export function isTrafficEvent(event: SystemEvent): event is TrafficEvent {
  return event.kind === 'burst' || event.kind === 'ramp';
}
