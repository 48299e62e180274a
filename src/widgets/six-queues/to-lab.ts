import { SECOND_MS } from '#sims/math/time.ts';
import { labKeys, queueFields } from '#lab/scenario/link.ts';
import { callRow, eventRow, serviceRow } from '#lab/scenario/rows.ts';
import type { Params } from './params.ts';

/** Two of the six rows, side by side: the plain queue and the bounded one, both with retries. */
export default function toLab(p: Params): string {
  const server = serviceRow({ name: 'server', workers: p.workers, work: 10 * p.workers });
  return labKeys(
    {
      load: p.load,
      duration: 300 * SECOND_MS,
      services: [server],
      calls: [callRow({ to: 'server', timeout: p.timeout, retries: p.retries })],
      events: [eventRow({ kind: 'burst', from: 60 * SECOND_MS, length: 30 * SECOND_MS, factor: p.burst / p.load })],
    },
    { services: [{ ...server, ...queueFields('bounded', p.limit) }] },
  );
}
