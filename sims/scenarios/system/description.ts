// A system of services as plain data. A defence that is left out is off.
import type { Distribution } from '../../kernel/distributions.ts';
import type { Interval } from '../../math/time.ts';
import type { ArrivalOptions } from '../../parts/client/arrivals.ts';
import type { Backoff } from '../../parts/client/backoff.ts';
import type { BreakerRules } from '../../parts/client/breaker-machine.ts';
import type { BudgetName } from '../../parts/client/budgets/named.ts';
import type { OutlierRules } from '../../parts/routing/outliers.ts';
import type { QueueRules } from '../../parts/server/queue.ts';
import type { Outcome } from '../../parts/service.ts';
import type { Traffic } from '../../parts/client/traffic.ts';
import type { CallPart, ServicePart } from './part.ts';

/** The `from` of the call by which the main traffic enters. No service may have this name. */
export const CALLERS = 'callers';

export const MAX_SERVICES = 30;
/** Of all services together. */
export const MAX_COPIES = 20_000;

/** What can be changed about a service while it runs. Each is for one copy. */
export interface ServiceRules {
  workers: number;
  queue?: QueueRules;
  /** Refuses arrivals while this many are inside, and the less critical ones sooner. */
  shedAt?: number;
  /** In a change, these replace those of the same type, and the rest stay. */
  parts?: readonly ServicePart[];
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
  /** The fraction of requests that make the call; all by default. */
  share?: number;
  /** How often each of them makes it. */
  times?: number;
  /** Its `times` go out together, and with those of its neighbours in the list that are parallel too. */
  parallel?: boolean;
  /** In a change, these replace those of the same type, and the rest stay. */
  parts?: readonly CallPart[];
  /** Makes `from` the name of a kind of traffic, which enters by this call. `CALLERS` is one without it. */
  source?: SourceRules;
}

export interface SourceRules {
  /** `CALLERS` have the system's `traffic` instead. */
  perS?: number;
  /** An index into `CRITICALITIES`; the highest by default. */
  criticality?: number;
  /** The system's by default. */
  goodWithinMs?: number;
  /** Its requests have an SLI of their own, and count in neither the system's nor its recovery. */
  isBackground?: boolean;
}

export interface CallSpec extends CallRules {
  from: string;
  to: string;
}

interface OnTraffic extends Interval {
  /** A kind of traffic, or the service at which it enters; all traffic by default. */
  source?: string;
}

/**
 * A burst multiplies the traffic while it lasts. A ramp climbs evenly to its factor, and stays there. A pause holds
 * `share` of the traffic back, and afterwards the traffic is `factor` times its level until all of that has come.
 */
export interface TrafficEvent extends OnTraffic {
  kind: 'burst' | 'ramp' | 'pause';
  factor: number;
  share?: number;
}

/** Says that for this stretch the system's `changes` are the trouble, as a bad release is. */
export interface ChangeEvent extends Interval {
  kind: 'change';
}

/**
 * A restart fails all that the service holds, and refuses calls until it ends. A flush empties the caches that stand
 * in front of the service, or that it holds.
 */
export interface ServiceEvent extends Interval {
  kind: 'slow' | 'refusing' | 'silent' | 'errors' | 'restart' | 'flush';
  service: string;
  /** For `slow`: how many times longer the service's own work takes. */
  factor?: number;
  /** For `refusing`, `silent`, `errors` and `flush`: the fraction of calls or keys hit, all by default. */
  share?: number;
  /** How many copies are hit, all by default. */
  copies?: number;
}

export type SystemEvent = TrafficEvent | ServiceEvent | ChangeEvent;

/**
 * A block refuses `share` of the traffic while it lasts. An admission takes over from those before it: it raises the
 * share let in to `share`, from what was let in or else from none, and leaves it there.
 */
export interface TrafficResponse extends OnTraffic {
  kind: 'block' | 'admit';
  /** All by default. */
  share?: number;
  /** For `admit`: the first is at its start and the last at its end. Without any, it is an even ramp. */
  steps?: number;
}

/** `add` starts more copies. `reboot` stops copies, and starts them when it ends. `purge` fails all that waits. */
export interface ServiceResponse extends Interval {
  kind: 'add' | 'reboot' | 'purge';
  service: string;
  /** By default all of them, or for `add` as many again. */
  copies?: number;
}

/** What people did about the trouble. Recovery is not timed from it. To change a setting is a `Change`. */
export type Response = TrafficResponse | ServiceResponse;

/**
 * New rules from `atMs` on, laid over the old; the run before then stays as it was. A call whose defences change
 * starts with a fresh budget and breaker, and requests already under way keep the old rules.
 */
export type Change = ServiceChange | CallChange;

export interface ServiceChange {
  atMs: number;
  service: string;
  rules: Partial<Omit<ServiceSpec, 'name'>>;
}

export interface CallChange {
  atMs: number;
  from: string;
  to: string;
  rules: CallRules;
}

export interface System {
  /** Of `CALLERS`, before any burst or ramp. */
  traffic: Traffic;
  durationMs: number;
  services: readonly ServiceSpec[];
  calls: readonly CallSpec[];
  events: readonly SystemEvent[];
  changes?: readonly Change[];
  responses?: readonly Response[];
  /** The fraction of the requests of `CALLERS` that have the lowest criticality. */
  sheddableShare?: number;
  /** 99.9 by default, over 30 days. */
  sloPercent?: number;
  /** What `CALLERS` sent in the month before the run, for the budget and the alerts. By default, `traffic` over a month. */
  normalPerS?: number;
  /** A request with no answer within this long is bad. */
  goodWithinMs?: number;
  /** The gaps between requests, in place of Poisson's; 1 on average. */
  drawGap?: ArrivalOptions['drawGap'];
  /** 300 by default. */
  buckets?: number;
}

export function isTrafficEvent(event: SystemEvent): event is TrafficEvent {
  return event.kind === 'burst' || event.kind === 'ramp' || event.kind === 'pause';
}

export function isServiceEvent(event: SystemEvent): event is ServiceEvent {
  return !isTrafficEvent(event) && event.kind !== 'change';
}

export function isTrafficResponse(response: Response): response is TrafficResponse {
  return response.kind === 'block' || response.kind === 'admit';
}

/** Traffic enters by it. */
export function isEntry({ from, source }: CallSpec): boolean {
  return from === CALLERS || source !== undefined;
}

export function reaches({ source }: OnTraffic, { from, to }: CallSpec): boolean {
  return source === undefined || source === from || source === to;
}

export function changesToService({ changes = [] }: System, name: string): ServiceChange[] {
  return changes.filter((change): change is ServiceChange => 'service' in change && change.service === name);
}

export function changesToCall({ changes = [] }: System, { from, to }: CallSpec): CallChange[] {
  return changes.filter((change): change is CallChange => 'to' in change && change.from === from && change.to === to);
}

/** The rules that it starts with, and then each change to them. */
export function everyRulesOfService(system: System, spec: ServiceSpec): ServiceChange['rules'][] {
  return [spec, ...changesToService(system, spec.name).map(({ rules }) => rules)];
}

export function everyRulesOfCall(system: System, spec: CallSpec): CallRules[] {
  return [spec, ...changesToCall(system, spec).map(({ rules }) => rules)];
}
