import { SECOND_MS } from '#sims/math/time.ts';
import { queueFields } from '#lab/scenario/from-system.ts';
import { labKeys } from '#lab/scenario/link.ts';
import { AFTER_MS, BEFORE_MS, queueOf } from './model.ts';
import type { Params } from './params.ts';

/** The cell that is picked. */
export default function toLab(p: Params): string {
  const work = (p.workers * SECOND_MS) / p.capacity;
  return labKeys({
    load: (p.load * p.capacity) / 100,
    duration: BEFORE_MS + p.length + AFTER_MS,
    services: [{ name: 'server', workers: p.workers, work, ...queueFields(queueOf(p)) }],
    calls: [{ to: 'server', timeout: p.timeout, retries: p.retries, budget: p.defence === 'budget' ? 'grpc' : 'none' }],
    events: [{ kind: 'burst', from: BEFORE_MS, length: p.length, factor: (p.load + p.burst) / p.load }],
  });
}
