import { ENDLESS_WORKERS, eventsOfScript, labKeys } from '#lab/scenario/link.ts';
import type { Params } from './params.ts';

/** The proxy becomes a service: a worker for each request in flight, and a queue for those pending. */
export default function toLab(p: Params): string {
  const room =
    p.protocol === 'http1' && p.connections <= p.requests
      ? { workers: p.connections, limit: p.pending }
      : { workers: p.requests, limit: 0 };
  const events = {
    slow: { kind: 'slow', service: 'upstream', factor: p.slow / p.work },
    failing: { kind: 'errors', service: 'upstream', share: p.errors },
  } as const;
  const backoff = { backoff: 'full', base: 25, cap: 250 } as const;
  return labKeys({
    load: p.rate,
    duration: p.duration,
    services: [
      { name: 'proxy', work: 0.1, dropExpired: true, ...room },
      { name: 'upstream', workers: ENDLESS_WORKERS, work: p.work },
    ],
    calls: [
      { to: 'proxy', timeout: p.timeout },
      { from: 'proxy', to: 'upstream', deadline: true, retries: p.retries, retryOn: 'errors', ...backoff },
    ],
    events: eventsOfScript(p.upstream, p.duration, (is) => events[is]),
  });
}
