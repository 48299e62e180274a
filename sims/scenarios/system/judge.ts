// What a system's description says about how to judge its runs.
import type { Expectations } from '../../judge/ledger.ts';
import type { Slo } from '../../judge/objective.ts';
import type { Trouble } from '../../judge/recovery.ts';
import { MINUTE_MS, MONTH_MS, SECOND_MS } from '../../math/time.ts';
import { RESILIENCE4J_DEFAULTS } from '../../parts/client/breaker-machine.ts';
import { expectedRequests } from '../../parts/client/traffic.ts';
import { bottleneckPerS, sizingOf } from './capacity.ts';
import { CALLERS, type System } from './description.ts';

/** From the first to the last of the events that start within the run; from 0 to 0 if there is none. */
export function troubleOf(system: System): Trouble {
  const { events, calls, durationMs } = system;
  const begun = events.filter(({ fromMs }) => fromMs < durationMs);
  if (begun.length === 0) return { fromMs: 0, untilMs: 0 };
  const rise = begun.reduce((factor, event) => (event.kind === 'ramp' ? factor * event.factor : factor), 1);
  const isOverCapacity = rise * sloOf(system).normalPerS > bottleneckPerS(sizingOf(system));
  return {
    fromMs: Math.min(...begun.map(({ fromMs }) => fromMs)),
    untilMs: Math.max(...begun.map(({ untilMs }) => untilMs)),
    lasts: rise > 1,
    overloads: rise > 1 && isOverCapacity && !calls.some(({ fallback }) => fallback) && !system.changes?.length,
    lingersMs: Math.max(
      ...calls.map(({ breaker }) => (breaker ? (breaker.waitMs ?? RESILIENCE4J_DEFAULTS.waitMs) : 0)),
    ),
  };
}

export function expectationsOf(system: System): Expectations {
  const { to, timeoutMs = Infinity, retries = 0 } = system.calls.find(({ from }) => from === CALLERS)!;
  const starts = system.events.map(({ fromMs }) => fromMs);
  return {
    healthyMs: sizingOf(system)[system.services.findIndex(({ name }) => name === to)]!.holdMs,
    givesUpAfterMs: timeoutMs * (1 + retries),
    goodWithinMs: system.goodWithinMs,
    troubleFromMs: starts.length > 0 ? Math.min(...starts) : MINUTE_MS,
  };
}

export function sloOf({ traffic, sloPercent = 99.9, normalPerS }: System): Slo {
  return { sloPercent, normalPerS: normalPerS ?? (expectedRequests(traffic, MONTH_MS) * SECOND_MS) / MONTH_MS };
}
