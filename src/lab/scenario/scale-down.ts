import { MAX_ATTEMPTS } from '#sims/kernel/limits.ts';
import { expectedAttempts } from '#sims/scenarios/system/capacity.ts';
import type { Params } from './params.ts';
import { systemIfSound } from './to-system.ts';

/** Well under the limit, so that the copy runs in a moment and has room for a worse case. */
const COMFORTABLE_ATTEMPTS = 4_000_000;

export function isSizeRefusal(message: string): boolean {
  return /limit (of|is) \d+ million/.test(message);
}

/** A round factor that brings a run that was refused for its size within the limits; null if the system is unsound. */
export function scaleToFit(p: Params): number | null {
  const system = systemIfSound(p);
  if (!system) return null;
  const needed = (p.scale * Math.max(expectedAttempts(system), 2 * MAX_ATTEMPTS)) / COMFORTABLE_ATTEMPTS;
  const decade = 10 ** Math.floor(Math.log10(needed));
  return decade * [1, 2, 5, 10].find((step) => step * decade >= needed)!;
}
