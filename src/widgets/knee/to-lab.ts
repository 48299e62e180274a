import { labKeys, queueFields } from '#lab/scenario/link.ts';
import { callRow, eventRow, serviceRow } from '#lab/scenario/rows.ts';
import type { Params } from './params.ts';

/** The lab's ramps multiply the load, so its test starts and ends at this fraction of the peak, not at nothing. */
const CLIMB_FACTOR = 20;

export default function toLab(p: Params): string {
  return labKeys({
    load: p.peak / CLIMB_FACTOR,
    duration: 2 * p.climb,
    services: [serviceRow({ name: 'server', workers: p.workers, work: p.work, ...queueFields(p.queue, p.limit) })],
    calls: [callRow({ to: 'server', timeout: p.timeout, retries: p.retries, budget: p.budget ? 'grpc' : 'none' })],
    events: [
      eventRow({ kind: 'ramp', from: 0, length: p.climb, factor: CLIMB_FACTOR }),
      eventRow({ kind: 'ramp', from: p.climb, length: p.climb, factor: 1 / CLIMB_FACTOR }),
    ],
  });
}
