// From what the simulator runs to the lab's rows: the inverse of `systemOf`.
import { tidy } from '#sims/math/decimal.ts';
import { RESILIENCE4J_DEFAULTS } from '#sims/parts/client/breaker-machine.ts';
import { ENVOY_OUTLIER_DEFAULTS } from '#sims/parts/routing/outliers.ts';
import type { QueueRules } from '#sims/parts/server/queue.ts';
import type { CallSpec, ServiceEvent, ServiceSpec, System, SystemEvent } from '#sims/scenarios/system/description.ts';
import {
  callRow,
  eventRow,
  serviceRow,
  type CallRow,
  type EventRow,
  type ServiceRow,
  type SystemValues,
} from './rows.ts';

/** A rule that a system leaves out keeps the row's default. */
const given = <Row extends object>(row: Row): Partial<Row> =>
  Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined)) as Partial<Row>;

export function queueFields({ limit, dropExpired, adaptiveLifo, codel }: QueueRules = {}): Partial<ServiceRow> {
  return given({ limit, dropExpired, queue: adaptiveLifo ? 'lifo' : codel ? 'codel' : 'fifo' } as const);
}

function serviceRowOf({ name, workers, work, copies, queue, shedAt }: ServiceSpec): ServiceRow {
  const time = { work: work.medianMs ?? work.meanMs, p99: work.p99Ms };
  return serviceRow(given({ name, workers, copies, shedAt, ...time, ...queueFields(queue) }));
}

function callRowOf({ timeoutMs, retryOn = [], backoff, breaker, outliers, ...sameNames }: CallSpec): CallRow {
  const rules = breaker && { ...RESILIENCE4J_DEFAULTS, ...breaker };
  return callRow(
    given<Partial<CallRow>>({
      ...sameNames,
      timeout: timeoutMs,
      retryOn: retryOn.includes('refused') ? 'all' : retryOn.includes('failed') ? 'errors' : 'timeouts',
      backoff: backoff?.policy === 'none' ? 'fixed' : backoff?.policy,
      base: backoff?.baseMs,
      cap: backoff?.capMs,
      breaker: rules !== undefined,
      openAt: rules?.failurePercent,
      window: rules?.windowSize,
      openFor: rules?.waitMs,
      slowOver: rules?.slowMs,
      trials: rules?.trials,
      eject: outliers && { ...ENVOY_OUTLIER_DEFAULTS, ...outliers }.maxEjectionPercent,
    }),
  );
}

function eventRowOf({ fromMs, untilMs, share = 1, ...sameNames }: SystemEvent & Pick<ServiceEvent, 'share'>): EventRow {
  return eventRow(given({ ...sameNames, from: fromMs, length: untilMs - fromMs, share: tidy(100 * share) }));
}

/** The lab has steady traffic and no changes of rules, so it takes only the first phase, and the rules at the start. */
export function valuesOf(system: System): Partial<SystemValues> {
  return given({
    load: system.traffic[0]!.perS,
    duration: system.durationMs,
    slo: system.sloPercent,
    threshold: system.goodWithinMs,
    sheddable: system.sheddableShare && tidy(100 * system.sheddableShare),
    services: system.services.map(serviceRowOf),
    calls: system.calls.map(callRowOf),
    events: system.events.map(eventRowOf),
  });
}
