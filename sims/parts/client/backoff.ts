import { power } from '../../kernel/portable.ts';
import type { Random } from '../../kernel/random.ts';

export const BACKOFF_NAMES = ['none', 'exponential', 'grpc', 'equal', 'full', 'decorrelated'] as const;
export type BackoffName = (typeof BACKOFF_NAMES)[number];

export interface Backoff {
  policy: BackoffName;
  baseMs: number;
  capMs: number;
}

/**
 * The wait before a retry, after `doublings` doublings of the base. `none` always waits the base.
 * `previousMs` is the last wait, or the base at first; only `decorrelated` reads it.
 * Only gRPC's jitter can pass the cap, because it is applied after it.
 */
export function backoffMs(backoff: Backoff, doublings: number, previousMs: number, random: Random): number {
  const { policy, baseMs, capMs } = backoff;
  if (policy === 'none' || baseMs === 0) return baseMs;
  if (policy === 'decorrelated') return Math.min(capMs, random.between(baseMs, 3 * previousMs));
  const ceilingMs = Math.min(capMs, baseMs * power(2, doublings));
  switch (policy) {
    case 'exponential':
      return ceilingMs;
    case 'grpc':
      return ceilingMs * random.between(0.8, 1.2);
    case 'equal':
      return random.between(ceilingMs / 2, ceilingMs);
    case 'full':
      return random.between(0, ceilingMs);
  }
}
