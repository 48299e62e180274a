import { SECOND_MS } from '#sims/math/time.ts';
import { labKeys, queueFields } from '#lab/scenario/link.ts';
import { callRow, eventRow, serviceRow } from '#lab/scenario/rows.ts';
import type { Params } from './params.ts';

const BEFORE_MS = 5 * SECOND_MS;
const AFTER_MS = 45 * SECOND_MS;

/** The cell that is picked. */
export default function toLab(p: Params): string {
  const queue = queueFields(
    p.defence === 'none' || p.defence === 'budget' ? 'fifo' : p.defence,
    Math.ceil((p.capacity * p.timeout) / SECOND_MS / 2),
  );
  return labKeys({
    load: (p.load * p.capacity) / 100,
    duration: BEFORE_MS + p.length + AFTER_MS,
    services: [
      serviceRow({ name: 'server', workers: p.workers, work: (p.workers * SECOND_MS) / p.capacity, ...queue }),
    ],
    calls: [
      callRow({
        to: 'server',
        timeout: p.timeout,
        retries: p.retries,
        budget: p.defence === 'budget' ? 'grpc' : 'none',
      }),
    ],
    events: [eventRow({ kind: 'burst', from: BEFORE_MS, length: p.length, factor: (p.load + p.burst) / p.load })],
  });
}
