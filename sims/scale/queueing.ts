// What chance adds to one pool's queue, by the diffusion approximation. A smaller pool at the same load gets more of it.
import { exp, power } from '../kernel/portable.ts';
import { SECOND_MS } from '../math/time.ts';
import type { Patience } from './load.ts';

export interface Pool {
  workers: number;
  capacityPerS: number;
  utilisation: number;
  /** The squared coefficients of variation of its gaps and its work, added. */
  variability: number;
}

/** Sakasegawa's approximation of Erlang's C formula, which takes the same time for any number of workers. */
function chanceOfQueue({ workers, utilisation }: Pool): number {
  return power(utilisation, Math.sqrt(2 * (workers + 1)) - 1);
}

/** Of those that wait, in a pool below capacity. */
function waitMs({ capacityPerS, utilisation, variability }: Pool): number {
  return (SECOND_MS * variability) / (2 * capacityPerS * (1 - utilisation));
}

export function meanWaitMs(pool: Pool): number {
  return chanceOfQueue(pool) * waitMs(pool);
}

/** The share of calls that waiting makes too late, in a pool below capacity: the worse of even and exponential work. */
export function lateShare(pool: Pool, { limitMs, usualMs }: Patience): number {
  const ms = waitMs(pool);
  const ifEven = limitMs > usualMs ? exp(-(limitMs - usualMs) / ms) : 0;
  const ifExponential = (ms * (exp(-limitMs / ms) - exp(-limitMs / usualMs))) / (ms - usualMs) || 0;
  return chanceOfQueue(pool) * Math.max(ifEven, ifExponential);
}

/** How many times a second the wait climbs past `slackMs`, in a pool below capacity. */
export function surgesPerS(pool: Pool, slackMs: number): number {
  const { capacityPerS, utilisation } = pool;
  return capacityPerS * (1 - utilisation) * (1 - utilisation) * chanceOfQueue(pool) * exp(-slackMs / waitMs(pool));
}

/**
 * The share of calls turned away by a pool with `room` to wait in, at any load. A queue that sheds only once it has
 * stood for `standingMs` rides out as much as more workers would.
 */
export function refusedShare(pool: Pool, room: number, standingMs = 0): number {
  const { workers, capacityPerS, utilisation, variability } = pool;
  const riding = workers + (capacityPerS * standingMs) / SECOND_MS / variability;
  const spare = 1 - utilisation || 1e-9;
  const exponent =
    (2 * spare * (room + 1.25 * Math.sqrt(riding))) / variability + (spare * Math.abs(spare) * riding) / 2;
  return Math.min(1, spare / (exp(exponent) - 1) / Math.max(1, utilisation));
}
