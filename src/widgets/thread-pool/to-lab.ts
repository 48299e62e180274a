import { ENDLESS_WORKERS, eventsOfScript, labKeys } from '#lab/scenario/link.ts';
import type { Params } from './params.ts';

/** The lab has one kind of request, so only the Pay clicks go along. */
export default function toLab(p: Params): string {
  const script = p.database.map(({ at, state }) => ({ at, is: state }));
  return labKeys({
    load: p.rate,
    duration: p.duration,
    services: [
      { name: 'backend', workers: p.threads, work: 1 },
      { name: 'database', workers: ENDLESS_WORKERS, work: p.latency, p99: 1.5 * p.latency },
    ],
    calls: [
      { to: 'backend', timeout: p.patience },
      { from: 'backend', to: 'database', timeout: p.timeout, concurrency: p.bulkhead },
    ],
    events: eventsOfScript(script, p.duration, (kind) => ({
      kind,
      service: 'database',
      ...(kind === 'slow' && { factor: p.slow / p.latency }),
    })),
  });
}
