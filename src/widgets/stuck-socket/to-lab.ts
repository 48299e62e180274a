import { DAY_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { ENDLESS_WORKERS, labKeys } from '#lab/scenario/link.ts';
import type { Params } from './params.ts';

/** In the lab each attempt is unlucky or not by itself, so bad attempts seldom come in a row. */
export default function toLab(p: Params): string {
  const sendingMs = (p.updates / p.rate) * SECOND_MS;
  const duration = sendingMs + MINUTE_MS + (p.timeout < Infinity ? 2 * p.timeout : 0);
  const backoff = { backoff: p.jitter ? 'full' : 'exponential', base: p.base, cap: DAY_MS } as const;
  return labKeys({
    load: p.rate,
    duration,
    threshold: SECOND_MS,
    services: [
      { name: 'handler', workers: ENDLESS_WORKERS, work: 1 },
      { name: 'DynamoDB', workers: ENDLESS_WORKERS, work: 10, p99: 20 },
    ],
    calls: [
      { to: 'handler' },
      { from: 'handler', to: 'DynamoDB', timeout: p.timeout, retries: p.retries, retryOn: 'errors', ...backoff },
    ],
    events: [
      { kind: p.fault, service: 'DynamoDB', from: 0, length: duration, share: p.stalls > 0 ? p.share : 0 },
      { kind: 'burst', from: sendingMs, length: duration - sendingMs, factor: 0 },
    ],
  });
}
