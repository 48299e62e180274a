import { ENDLESS_WORKERS, eventsOfScript, labKeys } from '#lab/scenario/link.ts';
import type { Params } from './params.ts';

const EVENT_KINDS = { failing: 'errors', slow: 'slow', silent: 'silent' } as const;

/** The lab's breaker judges a full window of calls, with one threshold for the failed and the slow. */
export default function toLab(p: Params): string {
  // Calls sent one by one become a stream of the same size.
  const load = p.rate || (1000 * Math.max(1, p.calls.length)) / p.duration;
  const window = p.windowIn === 'count' ? p.window : Math.max(p.minimum, p.window * load);
  const breaker = { window, openAt: p.threshold, openFor: p.wait, slowOver: p.slowAfter, trials: p.trials };
  return labKeys({
    load,
    duration: p.duration,
    services: [{ name: 'payments', workers: ENDLESS_WORKERS, work: p.work, p99: p.work }],
    calls: [{ to: 'payments', timeout: p.timeout, breaker: true, ...breaker }],
    events: eventsOfScript(p.payments, p.duration, (is) => ({
      kind: EVENT_KINDS[is],
      service: 'payments',
      ...(is === 'slow' && { factor: p.slow / p.work }),
    })),
  });
}
