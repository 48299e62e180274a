// A search needs many rough runs, so it takes a smaller sample of a system than a verdict would.
import { sizingOf, totalPerSOf } from '#sims/scenarios/system/capacity.ts';
import type { System } from '#sims/scenarios/system/description.ts';
import { shrinker } from '#sims/scale/samples.ts';

const FEWEST_PER_S = 50;
/** A busy pool that is smaller than this queues by chance where the real one does not. */
const FEWEST_BUSY_WORKERS = 16;
const BUSY_SHARE = 0.55;
const MOST_FACTORS_TRIED = 300;

/** The factor nearest to `wanted` by which the system divides; 1 if there is none. */
export function factorFor(system: System, wanted: number, ceiling: number): number {
  const sizing = sizingOf(system);
  const busy = sizing.filter(({ askedPerS, capacityPerS }) => askedPerS > BUSY_SHARE * capacityPerS);
  const most = Math.min(
    ceiling,
    totalPerSOf(system) / FEWEST_PER_S,
    ...busy.map(({ workers, copies }) => (workers * copies) / FEWEST_BUSY_WORKERS),
  );
  if (wanted <= 1) return 1;
  const pools = sizing.map(({ workers, copies }) => workers * copies);
  const smallest = Math.min(...pools);
  // A factor must nearly divide the smallest pool, so those are the ones to try.
  const factors = new Set<number>();
  for (let left = 1; left < smallest && factors.size < MOST_FACTORS_TRIED; left++) {
    const factor = Math.round(smallest / left);
    if (factor > 1 && factor <= most) factors.add(factor);
  }
  const shrink = shrinker(system, sizing);
  const distance = (factor: number): number => Math.max(factor / wanted, wanted / factor);
  return [1, ...factors].sort((a, b) => distance(a) - distance(b)).find((factor) => factor === 1 || shrink(factor))!;
}

export function sampleOf(system: System, factor: number): System {
  return factor === 1 ? system : shrinker(system, sizingOf(system))(factor)!.system;
}
