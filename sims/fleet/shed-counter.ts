import type { Simulation } from '../kernel/simulation.ts';
import type { ServiceHooks } from '../scenarios/system/part.ts';

/** Counts, in each bucket, what running copies turn away. A caller cannot tell that from finding no copy up. */
export function shedCounter(sim: Simulation, shed: number[], bucketMs: number): ServiceHooks['admit'] {
  return (inner) => ({
    call: (attempt, caller) =>
      inner.call(attempt, {
        complete(outcome) {
          if (outcome === 'refused') shed[Math.min(shed.length - 1, Math.floor(sim.nowMs / bucketMs))]!++;
          caller.complete(outcome);
        },
      }),
  });
}
