import { range } from 'd3-array';
import { PROBE } from '#sims/fleet/probes.ts';
import { shedCounter } from '#sims/fleet/shed-counter.ts';
import { watch } from '#sims/fleet/watch.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { sumOf } from '#sims/record/buckets.ts';
import type { Copy } from '#sims/scenarios/system/fleet.ts';
import type { ServicePart } from '#sims/scenarios/system/part.ts';
import { runSystem } from '#sims/scenarios/system/run.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Params } from './params.ts';
import { BUCKET_MS, COPIES, DURATION_MS, SAMPLE_MS, TROUBLE_AT_MS } from './plan.ts';
import { troubleEndMs } from './trouble.ts';
import { systemOf } from './system.ts';

/** One that is `open` is not ready, but gets calls because the balancer has failed open. */
export type Standing = 'ready' | 'open' | 'out' | 'killed' | 'backoff' | 'starting';

export interface Life {
  states: { atMs: number; is: Standing }[];
  /** Requests waiting or running, every `SAMPLE_MS`. */
  held: number[];
  /** Each change in the number of probes that it has failed in a row. */
  strikes: { atMs: number; count: number }[];
  /** The probes that had to queue. */
  waits: { atMs: number; ahead: number; untilMs: number }[];
}

export interface Result {
  copies: Life[];
  /** Requests in each bucket. */
  good: number[];
  bad: number[];
  timedOut: number[];
  shed: number[];
  kills: number;
  /** From the trouble's start. */
  failedPercent: number;
  /** From the trouble's end; null if it has not by the last minute. */
  recoversAfterS: number | null;
}

/** A bucket in which more than this share of the requests fail is part of an outage. */
const OUTAGE_SHARE = 0.1;
const LAST_MINUTE_MS = DURATION_MS - 60 * SECOND_MS;
/** A shorter wait is too brief to see in playback. */
const SHORTEST_WAIT_MS = 500;

function standingOf({ index, state, isReady }: Copy, open: readonly number[]): Standing {
  if (state === 'up') return isReady ? 'ready' : open.includes(index) ? 'open' : 'out';
  return state === 'draining' ? 'killed' : state === 'starting' ? state : 'backoff';
}

function watcherOf(lives: Life[], shed: number[]): ServicePart {
  return watch(({ sim, fleet, every }) => {
    // Tenths of a second keep the result small.
    const nowMs = (): number => 100 * Math.round(sim.nowMs / 100);
    function strike({ index }: Copy, isClear: boolean): void {
      const { strikes } = lives[index]!;
      const { count } = strikes.at(-1)!;
      if (!isClear || count > 0) strikes.push({ atMs: nowMs(), count: isClear ? 0 : count + 1 });
    }
    fleet.watchers.push({
      probed: strike,
      wiped: (copy) => strike(copy, true),
      // One copy's move can open or close the way to the others.
      moved() {
        for (const copy of fleet.copies) {
          const [{ states }, is] = [lives[copy.index]!, standingOf(copy, fleet.open)];
          if (states.at(-1)?.is !== is) states.push({ atMs: nowMs(), is });
        }
      },
    });
    every(
      () => SAMPLE_MS,
      () => fleet.copies.forEach(({ index, pool }) => lives[index]!.held.push(pool.busy + pool.waiting)),
    );
    return {
      admit: shedCounter(sim, shed, BUCKET_MS),
      observe(inner, { index }) {
        const queued: Life['waits'] = [];
        const endWait = (): void => void (queued.shift()!.untilMs = nowMs());
        return {
          arrived(visit, pool) {
            inner.arrived(visit, pool);
            if (visit.attempt.kind !== PROBE) return;
            const wait = { atMs: nowMs(), ahead: pool.waiting, untilMs: DURATION_MS };
            queued.push(wait);
            lives[index]!.waits.push(wait);
          },
          started(visit, pool) {
            inner.started(visit, pool);
            if (visit.attempt.kind === PROBE) endWait();
          },
          left(visit, outcome, pool) {
            inner.left(visit, outcome, pool);
            if (visit.attempt.kind === PROBE && visit.worker < 0) endWait();
          },
        };
      },
    };
  });
}

export function runHealthChecks(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  const copies = range(COPIES).map((): Life => ({
    states: [],
    held: [0],
    strikes: [{ atMs: 0, count: 0 }],
    waits: [],
  }));
  const shed = range(DURATION_MS / BUCKET_MS).fill(0);
  const { good, bad, timedOut } = runSystem(systemOf(p, watcherOf(copies, shed)), seed, progress).callers;
  for (const life of copies) life.waits = life.waits.filter(({ atMs, untilMs }) => untilMs - atMs >= SHORTEST_WAIT_MS);
  const [goodSince, badSince] = [sumOf(good, TROUBLE_AT_MS / BUCKET_MS), sumOf(bad, TROUBLE_AT_MS / BUCKET_MS)];
  const wellFromMs = BUCKET_MS * (1 + bad.findLastIndex((count, at) => count > OUTAGE_SHARE * (count + good[at]!)));
  return {
    copies,
    good,
    bad,
    timedOut,
    shed,
    kills: copies.flatMap(({ states }) => states).filter(({ is }) => is === 'killed').length,
    failedPercent: (100 * badSince) / (goodSince + badSince || 1),
    recoversAfterS: wellFromMs > LAST_MINUTE_MS ? null : Math.max(0, wellFromMs - troubleEndMs(p)) / SECOND_MS,
  };
}
