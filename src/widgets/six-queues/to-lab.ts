import { SECOND_MS } from '#sims/math/time.ts';
import { rulesOf } from '#sims/parts/server/queue.ts';
import { queueFields } from '#lab/scenario/from-system.ts';
import { labKeys } from '#lab/scenario/link.ts';
import { BURST, CAPACITY_PER_S, DURATION_MS } from './model.ts';
import type { Params } from './params.ts';

/** Two of the six rows, side by side: the plain queue and the bounded one, both with retries. */
export default function toLab(p: Params): string {
  const server = { name: 'server', workers: p.workers, work: (p.workers * SECOND_MS) / CAPACITY_PER_S };
  return labKeys(
    {
      load: p.load,
      duration: DURATION_MS,
      services: [server],
      calls: [{ to: 'server', timeout: p.timeout, retries: p.retries }],
      events: [{ kind: 'burst', from: BURST.fromMs, length: BURST.untilMs - BURST.fromMs, factor: p.burst / p.load }],
    },
    { services: [{ ...server, ...queueFields(rulesOf('bounded', p.limit)) }] },
  );
}
