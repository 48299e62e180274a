// A load test that climbs evenly from nothing to a peak, and comes back down at the same pace.
import { longestUsualMs } from '#sims/judge/ledger.ts';
import { exponential } from '#sims/kernel/distributions.ts';
import { memo } from '#sims/kernel/memo.ts';
import type { Progress } from '#sims/kernel/simulation.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { GrpcBudget } from '#sims/parts/client/budgets/grpc.ts';
import { rulesOf } from '#sims/parts/server/queue.ts';
import { meanOf } from '#sims/record/buckets.ts';
import { runSingleService } from '#sims/scenarios/single-service.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Params } from './params.ts';

const READINGS_EACH_WAY = 35;
const SERVED_SHARE = 0.95;

const READINGS_AT_PEAK = 3;
/** A service that is back within this share of its knee has come down the way it went up. */
const SAME_WAY_SHARE = 0.88;

/** An equal stretch of the test. Rates are per second. */
export interface Reading {
  load: number;
  goodput: number;
  waiting: number;
  keepsUp: boolean;
}

export interface LoadTest {
  /** Both in order of time. */
  up: Reading[];
  down: Reading[];
  /** The best reading on the way up before the service falls behind; null if it never does. */
  knee: Pick<Reading, 'load' | 'goodput'> | null;
  /** The reading on the way down from which it keeps up to the end; null if there is none. */
  back: Reading | null;
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Retries delay a failure, so the last reading that seems to keep up may already be over the edge. */
function bestOf(readings: readonly Reading[]): Pick<Reading, 'load' | 'goodput'> {
  return readings.reduce((best, next) => (next.goodput > best.goodput ? next : best), { load: 0, goodput: 0 });
}

function runLoadTest(p: Params, seed: number, progress: Progress): LoadTest {
  const { server, callers } = runSingleService(
    {
      traffic: [
        { fromMs: 0, perS: 0, toPerS: p.peak },
        { fromMs: p.climb, perS: p.peak, toPerS: 0 },
        { fromMs: 2 * p.climb, perS: 0 },
      ],
      evenly: true,
      durationMs: 2 * p.climb,
      workers: p.workers,
      work: exponential(p.work),
      queue: rulesOf(p.queue, p.limit),
      timeoutMs: p.timeout,
      retry: { retries: p.retries, budget: p.budget ? new GrpcBudget() : undefined },
      buckets: 2 * READINGS_EACH_WAY,
    },
    seed,
    progress,
  );
  // Patient callers do not fail, so a queue that can only grow, or that holds them far longer than usual, counts too.
  const capacityPerS = (p.workers * SECOND_MS) / p.work;
  const isPilingUp = (load: number, waiting: number): boolean =>
    SERVED_SHARE * load > capacityPerS || (waiting * SECOND_MS) / capacityPerS > longestUsualMs(p.work);
  const readings = callers.good.map((good, index): Reading => {
    const fromEnd = Math.min(index, 2 * READINGS_EACH_WAY - 1 - index);
    const load = (p.peak * (fromEnd + 0.5)) / READINGS_EACH_WAY;
    return {
      load,
      goodput: tenths((good * SECOND_MS) / server.bucketMs),
      waiting: Math.round(server.waiting[index]!),
      keepsUp: good >= SERVED_SHARE * (good + callers.bad[index]!) && !isPilingUp(load, server.waiting[index]!),
    };
  });
  const [up, down] = [readings.slice(0, READINGS_EACH_WAY), readings.slice(READINGS_EACH_WAY)];
  const firstBehind = readings.findIndex(({ keepsUp }) => !keepsUp);
  return {
    up,
    down,
    knee: firstBehind < 0 ? null : bestOf(up.slice(0, firstBehind)),
    back: down[down.findLastIndex(({ keepsUp }) => !keepsUp) + 1] ?? null,
  };
}

export interface Result extends LoadTest {
  capacityPerS: number;
  peakGoodputPerS: number;
  /** Whether the way down matches the way up. */
  retraces: boolean;
  /** The same test with a plain queue and no budget; null if this is that test. */
  undefended: LoadTest | null;
}

// The undefended test is the slow one, and no defence changes it.
const undefendedTests = memo<LoadTest>();

export function findKnee(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  const plain: Params = { ...p, queue: 'fifo', limit: 0, budget: false };
  const undefended = undefendedTests([plain, seed], () => runLoadTest(plain, seed, progress));
  const isDefended = p.queue !== 'fifo' || (p.budget && p.retries > 0);
  const test = isDefended ? runLoadTest(p, seed, progress) : undefended;
  const capacityPerS = (p.workers * SECOND_MS) / p.work;
  const atPeak = [...test.up.slice(-READINGS_AT_PEAK), ...test.down.slice(0, READINGS_AT_PEAK)];
  return {
    ...test,
    capacityPerS,
    peakGoodputPerS: meanOf(atPeak.map(({ goodput }) => goodput)),
    // The knee can lie a little past capacity, because a queue takes time to build.
    retraces: !test.knee || (test.back?.load ?? -1) >= SAME_WAY_SHARE * Math.min(test.knee.load, capacityPerS),
    undefended: isDefended ? undefended : null,
  };
}
