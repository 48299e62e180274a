import { rulesOf } from '#sims/parts/server/queue.ts';
import { queueFields } from '#lab/scenario/from-system.ts';
import { labKeys } from '#lab/scenario/link.ts';
import type { Params } from './params.ts';

export default function toLab(p: Params): string {
  // The lab's bursts multiply the normal load, so a load of nothing becomes the burst, switched off on either side.
  const quiet = [
    { kind: 'burst', from: 0, length: p.from, factor: 0 },
    { kind: 'burst', from: p.until, length: p.duration - p.until, factor: 0 },
  ] as const;
  const burst = { kind: 'burst', from: p.from, length: p.until - p.from, factor: p.burst / p.load } as const;
  const queue = queueFields(rulesOf(p.queue, p.limit));
  return labKeys({
    load: p.load || p.burst,
    duration: p.duration,
    services: [{ name: 'server', workers: p.workers, work: p.work, p99: p.regular ? p.work : Infinity, ...queue }],
    calls: [{ to: 'server', timeout: p.timeout, retries: p.retries, retryOn: p.retryRefused ? 'all' : 'timeouts' }],
    events: p.load > 0 ? [burst] : quiet,
  });
}
