import { mix } from '../../kernel/random.ts';
import type { Simulation } from '../../kernel/simulation.ts';
import { Balancer } from '../../parts/routing/balancer.ts';
import { Breaker } from '../../parts/client/breaker.ts';
import { budgetNamed } from '../../parts/client/budgets/named.ts';
import { Fallback } from '../../parts/client/fallback.ts';
import { Retry } from '../../parts/client/retry.ts';
import type { Service } from '../../parts/service.ts';
import { Shed } from '../../parts/server/shed.ts';
import { Throttle } from '../../parts/client/throttle.ts';
import { Timeout } from '../../parts/client/timeout.ts';
import type { Buckets } from '../../record/buckets.ts';
import { CallCounter } from '../../record/call-counter.ts';
import type { CallRules, CallSpec, System } from './description.ts';

/** Attempts a second. */
export interface CallSeries {
  sent: number[];
  /** Of those sent, retries made here or further up. */
  retries: number[];
  /** Never sent: stopped by the throttle, the breaker, the concurrency limit or a deadline that had passed. */
  blocked: number[];
}

export interface BuiltCall {
  service: Service;
  finish(): CallSeries;
}

/** Gives each way to a shared service its own draws, so that one request's visits do not all cost the same. */
function withOwnDraws(salt: number, inner: Service): Service {
  return {
    call(attempt, caller) {
      const own = attempt.copy();
      own.key = mix(attempt.key, salt);
      inner.call(own, caller);
    },
  };
}

export function buildCall(
  sim: Simulation,
  buckets: Buckets,
  system: System,
  spec: CallSpec,
  copies: readonly Service[],
): BuiltCall {
  const { from, to } = spec;
  const [made, sent] = [new CallCounter(sim, buckets), new CallCounter(sim, buckets)];
  const stream = (purpose: string): string => `${purpose}:${from}:${to}`;

  function stack(rules: CallRules): Service {
    const { retries = 0, timeoutMs = Infinity, concurrency = Infinity, deadline, outliers, throttle, breaker } = rules;
    const timed = (inner: Service): Service => new Timeout(sim, { timeoutMs, propagate: deadline }, sent.before(inner));
    // Ejection has to see each copy's timeouts, so there the timeouts go inside the balancer.
    let service = outliers
      ? new Balancer(sim, { outliers }, copies.map(timed))
      : timed(copies.length > 1 ? new Balancer(sim, {}, copies) : copies[0]!);
    if (concurrency < Infinity) service = new Shed({ limit: concurrency }, service);
    if (breaker) service = new Breaker(sim, breaker, service);
    if (throttle) service = new Throttle(sim, { k: throttle, name: stream('throttle') }, service);
    service = made.before(service);
    if (retries > 0) {
      const { retryOn, backoff } = rules;
      const budget = budgetNamed(rules.budget ?? 'none');
      const options = { retries, retryOn, backoff, budget, honourDeadline: deadline, name: stream('retry') };
      service = new Retry(sim, options, service);
    }
    return rules.fallback ? new Fallback(service) : service;
  }

  let rules: CallRules = spec;
  let current = stack(rules);
  const changes = (system.changes ?? []).filter((change) => 'to' in change && change.from === from && change.to === to);
  for (const change of changes)
    sim.at(change.atMs, { run: () => (current = stack((rules = { ...rules, ...change.rules }))) });
  const service: Service = changes.length > 0 ? { call: (attempt, caller) => current.call(attempt, caller) } : current;
  const isShared = system.calls.some((call) => call.to === to && call.from !== from);

  return {
    service: isShared ? withOwnDraws(sim.random(stream('draws')).below(0x3fffffff), service) : service,
    finish: () => ({
      sent: buckets.perSecond(sent.attempts),
      retries: buckets.perSecond(sent.retries),
      blocked: made.stoppedBefore(sent),
    }),
  };
}
