import { MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { CALLERS } from '#sims/scenarios/system/description.ts';
import { labKeys } from '#lab/scenario/link.ts';
import type { Params } from './definition.ts';

/** The top layer is the callers, and the database fails for twenty seconds of a minute. */
export default function toLab(p: Params): string {
  const names = [CALLERS, ...Array.from({ length: p.layers - 1 }, (_, index) => `layer ${index + 2}`), 'database'];
  return labKeys({
    load: 5,
    duration: MINUTE_MS,
    services: names.slice(1).map((name) => ({ name, workers: 100 })),
    calls: names.slice(1).map((to, index) => {
      const { retries } = p.except.findLast(({ layer }) => layer === index + 1) ?? p;
      return { from: names[index], to, retries, retryOn: 'errors' };
    }),
    events: [{ kind: 'errors', service: 'database', from: 20 * SECOND_MS, length: 20 * SECOND_MS }],
  });
}
