// A service in one span as a pool, at its real size or sampled, and what its queue and limits lose.
import { SECOND_MS } from '../math/time.ts';
import { sumOf } from '../record/buckets.ts';
import { isEntry } from '../scenarios/system/description.ts';
import { roomOf, slackMsOf } from './backlog.ts';
import { lateShare, meanWaitMs, refusedShare, type Pool } from './queueing.ts';
import { WHOLE, type Sample } from './shrink.ts';
import type { CallLoad, Group, ServiceLoad, Span } from './load.ts';

const CODEL_STANDING_MS = 100;

/** Taking copies in turn evens out what each gets, and scaled traffic is smoother where it enters. */
export function variabilityOf(load: ServiceLoad, { copies, inCopy }: Sample): number {
  const [only] = load.inward;
  const isSmooth = load.inward.length === 1 && isEntry(only!.spec) && only!.failing < 0.01;
  const hasParts = load.inward.some(({ spec }) => spec.parts?.length);
  const gaps = hasParts ? 1 : (isSmooth ? 1 / inCopy : copies) / load.spec.copies;
  // A worker that makes calls is held for a time of which its own work says little.
  const work = load.groups[1].holdMs > 2 * load.spec.work.meanMs ? Math.max(1, load.variability) : load.variability;
  return Math.max(0.01, gaps + work);
}

/** For each service, the pool of a group of its copies, with the time that its workers lose in the queues below. */
export function poolsOf(
  { services }: Span,
  samples: readonly Sample[] | undefined,
): (index: number, group: Group) => Pool {
  const belowMs: number[] = [];
  function poolOf(index: number, { askedPerS, capacityPerS, holdMs }: Group): Pool {
    const [load, sample] = [services[index]!, samples?.[index] ?? WHOLE];
    const slowed = 1 + (belowMs[index] ??= waitBelowMs(load)) / holdMs;
    return {
      workers: load.spec.workers / sample.inCopy,
      capacityPerS: capacityPerS / slowed / sample.inCopy,
      utilisation: (askedPerS * slowed) / capacityPerS,
      variability: variabilityOf(load, sample),
    };
  }
  function waitBelowMs({ spec: { name }, attemptsPerS }: ServiceLoad): number {
    const waitsMs = services.map((callee, index) => {
      const call = callee.inward.find(({ spec }) => spec.from === name);
      if (!call || attemptsPerS === 0) return 0;
      const pool = poolOf(index, callee.groups[1]);
      const roomMs = (SECOND_MS * roomOf(callee)) / callee.groups[1].capacityPerS;
      const waitMs = pool.utilisation < 1 ? Math.min(meanWaitMs(pool), roomMs, slackMsOf(callee)) : 0;
      return (call.perS / attemptsPerS) * (waitMs + belowMs[index]!);
    });
    return sumOf(waitsMs);
  }
  return poolOf;
}

/** The share of a group's calls that its queue and its limits make bad. */
export function lossOf(load: ServiceLoad, pool: Pool, inCopy: number): number {
  const { queue = {}, workers } = load.spec;
  if (pool.utilisation === 0) return 0;
  const slackMs = slackMsOf(load);
  const room = roomOf(load) / inCopy;
  function refusedAt(shedAt: number): number {
    const admitted = Math.min(1, shedAt / workers);
    const limited = { ...pool, workers: pool.workers * admitted, utilisation: pool.utilisation / admitted };
    const ownRoom = Math.min(room, Math.max(0, shedAt - workers) / inCopy);
    return ownRoom < Infinity ? refusedShare(limited, ownRoom) : 0;
  }
  const lateRoom = (pool.capacityPerS * slackMs) / SECOND_MS;
  const losses = [
    ...load.shedsAt.map(refusedAt),
    queue.codel ? refusedShare(pool, 0, CODEL_STANDING_MS) : 0,
    queue.adaptiveLifo && slackMs < Infinity ? refusedShare(pool, 0, slackMs) : 0,
    ...load.patience.map((patience) =>
      pool.utilisation < 1 && !queue.codel && room >= lateRoom ? lateShare(pool, patience) : 0,
    ),
  ];
  return Math.max(...losses);
}

/** A bulkhead is a pool with no queue. */
export function blockedShare(
  { spec: { concurrency = Infinity }, perS }: CallLoad,
  holdMs: number,
  factor: number,
): number {
  if (concurrency === Infinity || perS === 0) return 0;
  const utilisation = (perS * holdMs) / SECOND_MS / concurrency;
  return refusedShare({ workers: concurrency / factor, capacityPerS: 0, utilisation, variability: 2 }, 0);
}
