// What a run will take, in time and in memory.
import { SECOND_MS } from '../math/time.ts';
import { sumOf } from '../record/buckets.ts';
import { isEntry } from '../scenarios/system/description.ts';
import { tidesOf } from './backlog.ts';
import type { ServiceLoad, Span } from './load.ts';

export interface Cost {
  attempts: number;
  /** The most that wait at once. One whose caller has left is packed small, and counts for less. */
  waiting: number;
}

const PACKED_SHARE = 1 / 8;

/** Callers that never time out can leave no more waiting than they have workers. */
function isHeldByWorkers({ inward }: ServiceLoad): boolean {
  return inward.every(({ spec }) => !isEntry(spec) && !(spec.timeoutMs! < Infinity));
}

/** How many may be waiting with a caller still there. */
function mostAwaited({ inward, stormAttemptsPerS }: ServiceLoad): number {
  const longestMs = Math.max(0, ...inward.map(({ spec }) => spec.timeoutMs ?? Infinity));
  return longestMs < Infinity ? (stormAttemptsPerS * longestMs) / SECOND_MS : Infinity;
}

export function costOf(spans: readonly Span[]): Cost {
  const tides = (spans[0]?.services ?? []).map((_, service) => [0, 1].map((group) => tidesOf(spans, service, group)));
  const cost = { attempts: 0, waiting: 0 };
  for (const [at, { services, seconds }] of spans.entries()) {
    const inGroups = (index: number, valueOf: (tide: (typeof tides)[0][0][0]) => number): number =>
      sumOf(services[index]!.groups.map(({ share }, group) => share * valueOf(tides[index]![group]![at]!)));
    // A full queue that refuses is retried too.
    const overloadedS = (load: ServiceLoad): number =>
      load.groups[1].askedPerS > load.groups[1].capacityPerS ? seconds : 0;
    const stormS = Math.max(
      ...services.map((load, index) =>
        Math.max(
          overloadedS(load),
          inGroups(index, ({ downS }) => downS),
        ),
      ),
    );
    for (const load of services) {
      const mostPerS = isHeldByWorkers(load)
        ? Math.max(load.attemptsPerS, load.spec.copies * load.groups[1].capacityPerS)
        : Infinity;
      cost.attempts += load.attemptsPerS * (seconds - stormS) + Math.min(mostPerS, load.stormAttemptsPerS) * stormS;
    }
    // The backlog of a service that holds its callers' workers stands in front of them, so each counts it alike.
    const fronts = services.filter(({ inward }) => inward.some(({ spec }) => isEntry(spec)));
    const frontsHold = fronts.some(
      ({ spec }) => Math.min(spec.queue?.limit ?? Infinity, spec.shedAt ?? Infinity) === Infinity,
    );
    const weights = services.map((load, index) => {
      const isHeld = isHeldByWorkers(load);
      const depth = isHeld && !frontsHold ? 0 : load.spec.copies * inGroups(index, ({ deepest }) => deepest);
      const awaited = Math.min(depth, Math.max(...(isHeld ? fronts : [load]).map(mostAwaited)));
      return awaited + (depth - awaited) * PACKED_SHARE;
    });
    cost.waiting = Math.max(cost.waiting, ...weights);
  }
  return cost;
}
