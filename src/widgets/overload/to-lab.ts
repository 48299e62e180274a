import { labKeys, queueFields } from '#lab/scenario/link.ts';
import { callRow, eventRow, serviceRow } from '#lab/scenario/rows.ts';
import type { Params } from './params.ts';

export default function toLab(p: Params): string {
  // The lab's bursts multiply the normal load, so a load of nothing becomes the burst, switched off on either side.
  const quiet = [
    eventRow({ kind: 'burst', from: 0, length: p.from, factor: 0 }),
    eventRow({ kind: 'burst', from: p.until, length: p.duration - p.until, factor: 0 }),
  ];
  const burst = eventRow({ kind: 'burst', from: p.from, length: p.until - p.from, factor: p.burst / p.load });
  return labKeys({
    load: p.load || p.burst,
    duration: p.duration,
    services: [
      serviceRow({
        name: 'server',
        workers: p.workers,
        work: p.work,
        p99: p.regular ? p.work : Infinity,
        ...queueFields(p.queue, p.limit),
      }),
    ],
    calls: [
      callRow({ to: 'server', timeout: p.timeout, retries: p.retries, retryOn: p.retryRefused ? 'all' : 'timeouts' }),
    ],
    events: p.load > 0 ? [burst] : quiet,
  });
}
