import type { Simulation } from '../kernel/simulation.ts';
import { Buckets } from '../record/buckets.ts';
import type { ServiceHooks } from '../scenarios/system/part.ts';

/** Counts, in each bucket, what running copies turn away. A caller cannot tell that from finding no copy up. */
export function shedCounter(sim: Simulation, shed: number[], bucketMs: number): ServiceHooks['admit'] {
  const buckets = new Buckets(shed.length * bucketMs, shed.length);
  return (inner) => ({
    call: (attempt, caller) =>
      inner.call(attempt, {
        complete(outcome) {
          if (outcome === 'refused') shed[buckets.indexOf(sim.nowMs)]!++;
          caller.complete(outcome);
        },
      }),
  });
}
