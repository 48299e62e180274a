import { range } from 'd3-array';
import { holding } from '#sims/fleet/holding.ts';
import { shedCounter } from '#sims/fleet/shed-counter.ts';
import { watch } from '#sims/fleet/watch.ts';
import { Refusal } from '#sims/kernel/limits.ts';
import { sumOf } from '#sims/record/buckets.ts';
import type { ServicePart } from '#sims/scenarios/system/part.ts';
import { runSystem } from '#sims/scenarios/system/run.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Params } from './params.ts';
import { BUCKETS, DURATION_MS, LOST_AT_MS } from './plan.ts';
import { systemOf } from './system.ts';

export type ZoneState = 'up' | 'off' | 'crashed' | 'starting';

export interface Zone {
  states: { atMs: number; is: ZoneState }[];
  /** The requests in it at the start of each second. */
  held: number[];
}

export interface Result {
  /** Null if no zone is left. */
  busyAfter: number | null;
  zones: Zone[];
  crashesMs: number[];
  /** Requests in each second. */
  good: number[];
  bad: number[];
  timedOut: number[];
  shed: number[];
  /** From the loss on. */
  failedPercent: number;
  /** Over the last half minute. */
  finalServedPercent: number;
}

/** A part that changes nothing, and notes what becomes of each zone. */
function watcherOf(p: Params, zones: Zone[], crashesMs: number[], shed: number[]): ServicePart {
  return watch(({ sim, fleet, every }) => {
    const held = zones.map(() => 0);
    fleet.watchers.push({
      moved({ index, state }) {
        const isLost = index < p.lost && sim.nowMs === LOST_AT_MS;
        const is = state === 'up' || state === 'starting' ? state : isLost ? 'off' : 'crashed';
        if (is === 'crashed') crashesMs.push(Math.round(sim.nowMs));
        zones[index]!.states.push({ atMs: Math.round(sim.nowMs), is });
      },
    });
    every(
      () => DURATION_MS / BUCKETS,
      () => zones.forEach((zone, index) => zone.held.push(held[index]!)),
    );
    return {
      admit: shedCounter(sim, shed, DURATION_MS / BUCKETS),
      observe: (inner, { index }) => holding(inner, (count) => (held[index] = count)),
    };
  });
}

export function runZones(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  if (p.lost > p.zones)
    throw new Refusal(`“Zones lost” (${p.lost}) is more than “Zones” (${p.zones}). Change one of them.`);
  const zones = range(p.zones).map((): Zone => ({ states: [], held: [0] }));
  const crashesMs: number[] = [];
  const shed = range(BUCKETS).fill(0);
  const { callers } = runSystem(systemOf(p, watcherOf(p, zones, crashesMs, shed)), seed, progress);
  const { good, bad, timedOut } = callers;
  const badPercentFrom = (bucket: number): number =>
    (100 * sumOf(bad, bucket)) / (sumOf(bad, bucket) + sumOf(good, bucket) || 1);
  // Zones are alike, and the simulator stops the first. They are turned until that is the one that the reader chose.
  const turn = (p.first - 1) % p.zones;
  return {
    busyAfter: p.lost < p.zones ? (p.busy * p.zones) / (p.zones - p.lost) : null,
    zones: zones.map((_, index) => zones.at(index - turn)!),
    crashesMs,
    good,
    bad,
    timedOut,
    shed,
    failedPercent: badPercentFrom((BUCKETS * LOST_AT_MS) / DURATION_MS),
    finalServedPercent: 100 - badPercentFrom((5 * BUCKETS) / 6),
  };
}
