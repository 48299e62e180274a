import { rulesOf } from '#sims/parts/server/queue.ts';
import { queueFields } from '#lab/scenario/from-system.ts';
import { labKeys } from '#lab/scenario/link.ts';
import type { Params } from './params.ts';

/** The lab's ramps multiply the load, so its test starts and ends at this fraction of the peak, not at nothing. */
const CLIMB_FACTOR = 20;

export default function toLab(p: Params): string {
  return labKeys({
    load: p.peak / CLIMB_FACTOR,
    duration: 2 * p.climb,
    services: [{ name: 'server', workers: p.workers, work: p.work, ...queueFields(rulesOf(p.queue, p.limit)) }],
    calls: [{ to: 'server', timeout: p.timeout, retries: p.retries, budget: p.budget ? 'grpc' : 'none' }],
    events: [
      { kind: 'ramp', from: 0, length: p.climb, factor: CLIMB_FACTOR },
      { kind: 'ramp', from: p.climb, length: p.climb, factor: 1 / CLIMB_FACTOR },
    ],
  });
}
