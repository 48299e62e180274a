// The shop with some of the checklist done, and one thing going wrong.
import { MINUTE_MS } from '#sims/math/time.ts';
import type { Outcome } from '#sims/parts/service.ts';
import { SHOP } from '#sims/scenarios/shop.ts';
import { CALLERS, type CallSpec, type System, type SystemEvent } from '#sims/scenarios/system/description.ts';
import type { Params } from './params.ts';

export const TROUBLE_FROM_MS = MINUTE_MS;
/** Long enough for a rule that waits five minutes to fire. */
export const WATCHED_AFTER_MS = 6 * MINUTE_MS;
const BUCKET_MS = 2000;

/** With a margin over each service's healthy p99.9. */
const TIMEOUTS_MS: Record<string, number> = {
  backend: 2000,
  auth: 150,
  cart: 200,
  inventory: 300,
  payments: 1000,
  orders: 350,
};
/** Three times the 8 calls in flight on an ordinary day: 40 a second, for 200 ms each. */
const BACKEND_IN_FLIGHT = 24;
const RETRIED: Outcome[] = ['timeout', 'failed'];

function defendCall(call: CallSpec, p: Params): CallSpec {
  if (call.from === CALLERS) {
    if (p.retries) return { ...call, retries: 0 };
    return p.retryErrors ? { ...call, retryOn: [...RETRIED, 'refused'] } : call;
  }
  return {
    ...call,
    ...(p.timeouts && { timeoutMs: TIMEOUTS_MS[call.to], deadline: true }),
    ...(p.retries &&
      call.from === 'backend' && {
        retries: 2,
        retryOn: RETRIED,
        backoff: { policy: 'full', baseMs: 20, capMs: 200 },
        budget: 'google',
      }),
    ...(p.proxy && call.to === 'backend' && { concurrency: BACKEND_IN_FLIGHT }),
  };
}

function troubleOf({ day, length, burst }: Params): SystemEvent {
  const interval = { fromMs: TROUBLE_FROM_MS, untilMs: TROUBLE_FROM_MS + length };
  if (day === 'sale') return { ...interval, kind: 'burst', factor: burst };
  if (day === 'slow') return { ...interval, kind: 'slow', service: 'payments', factor: 10 };
  return { ...interval, kind: 'silent', service: 'payments', share: 0.02 };
}

export function badDay(p: Params): System {
  const durationMs = TROUBLE_FROM_MS + p.length + WATCHED_AFTER_MS;
  const queue = { limit: p.limit, dropExpired: true };
  return {
    ...SHOP,
    durationMs,
    services: p.queues ? SHOP.services.map((service) => ({ ...service, queue })) : SHOP.services,
    calls: SHOP.calls.map((call) => defendCall(call, p)),
    events: [troubleOf(p)],
    buckets: Math.round(durationMs / BUCKET_MS),
  };
}
