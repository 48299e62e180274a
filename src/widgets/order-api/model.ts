import { exponential } from '#sims/kernel/distributions.ts';
import { memo } from '#sims/kernel/memo.ts';
import type { Progress } from '#sims/kernel/simulation.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { GrpcBudget } from '#sims/parts/client/budgets/grpc.ts';
import type { Traffic } from '#sims/parts/client/traffic.ts';
import { meanOf, sumOf } from '#sims/record/buckets.ts';
import { resample } from '#sims/record/resample.ts';
import { runSingleService } from '#sims/scenarios/single-service.ts';
import type { PoolSeries } from '#sims/record/pool-recorder.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Params } from './params.ts';

/** Small enough to travel in the page. Series are in equal spans of the run, and rates are per second. */
export interface Result extends Pick<PoolSeries, 'offered' | 'goodput' | 'wasted' | 'waiting' | 'deepestQueue'> {
  /** Refused on arrival, or dropped as expired. */
  shed: number[];
  busyPercent: number[];
  handlerMs: number[];
  capacityPerS: number;
  finalDemandPerS: number;
  finalGoodputPerS: number;
  /** Requests whose last attempt failed. */
  finalFailedPerS: number;
  finalRetriesPerS: number;
  /** How much the queue grew in the last minute, if a collapse may be yet to come; otherwise 0. */
  finalQueueGrowth: number;
  finalResponsesPerS: number;
  finalShedPerS: number;
  /** When the queue first holds a whole timeout's worth of work. */
  tipsAtMs: number | null;
  collapseAtMs: number | null;
  passesReportedPeakAtMs: number | null;
  attempts: number;
}

type Setup = Omit<Params, 'view'>;

const REPORTED_PEAK = 11_000;
const COLLAPSE = { belowPerS: 100, forS: 10 };
const FINAL_S = 60;
/** Of the last minute’s requests. A queue that keeps up wanders by less. */
const LEAST_GROWTH_SHARE = 0.005;
const RAMP_PIECES = 20;
const POINTS = 100;

// In pieces, because the size of a run is estimated from the rate at which each phase starts.
function launchTraffic({ load, growth, ramp }: Setup): Traffic {
  const rateAt = (piece: number): number => load * (1 + (growth / 100) * (piece / RAMP_PIECES));
  return Array.from({ length: RAMP_PIECES + 1 }, (_, piece) => ({
    fromMs: (ramp * piece) / RAMP_PIECES,
    perS: rateAt(piece),
    toPerS: piece < RAMP_PIECES ? rateAt(piece + 1) : undefined,
  }));
}

function simulateLaunch(p: Setup, seed: number, progress: Progress): Result {
  // Whole seconds, so that the times reported do not shift with the length of the run.
  const seconds = Math.round(p.duration / SECOND_MS);
  const { server, callers } = runSingleService(
    {
      traffic: launchTraffic(p),
      durationMs: seconds * SECOND_MS,
      buckets: seconds,
      workers: p.workers,
      work: exponential(p.work),
      queue: { limit: p.limit, dropExpired: p.deadlines },
      timeoutMs: p.timeout,
      retry: {
        retries: p.retries,
        retryOn: p.retryRefused ? ['timeout', 'refused'] : ['timeout'],
        budget: p.budget ? new GrpcBudget(10, 0.1) : undefined,
        backoff: p.budget ? { policy: 'full', baseMs: 100, capMs: 10 * SECOND_MS } : undefined,
      },
    },
    seed,
    progress,
  );
  const { offered, goodput, wasted, refused, dropped, waiting, busy, bucketMs, deepestQueue } = server;
  const shed = refused.map((perS, at) => perS + dropped[at]!);
  const responses = goodput.map((perS, at) => perS + wasted[at]!);
  const capacityPerS = (p.workers * SECOND_MS) / p.work;

  const firstMs = (holds: (second: number) => boolean): number | null => {
    const second = goodput.findIndex((_, at) => holds(at));
    return second < 0 ? null : second * bucketMs;
  };
  // A service with little traffic has not collapsed just because it serves under 100 a second.
  const collapsedPerS = Math.min(COLLAPSE.belowPerS, p.load / 10);
  const final = (series: number[]): number => meanOf(series, seconds - FINAL_S);
  const outlastsTimeout = (second: number): boolean => waiting[second]! > (capacityPerS * p.timeout) / SECOND_MS;
  function collapsesAt(second: number): boolean {
    if (second + COLLAPSE.forS > seconds) return false;
    const mean = (series: number[]): number => meanOf(series, second, second + COLLAPSE.forS);
    if (mean(goodput) >= collapsedPerS) return false;
    // A lull in light traffic, or slow work that has yet to end, loses nobody.
    return mean(wasted) + mean(shed) > mean(goodput) || outlastsTimeout(second + COLLAPSE.forS - 1);
  }
  const collapseAtMs = firstMs(collapsesAt);
  const finalDemandPerS = final(callers.started);
  const queueGrowth = waiting.at(-1)! - waiting.at(-1 - FINAL_S)!;
  const isUnsettled =
    collapseAtMs === null &&
    final(shed) === 0 &&
    queueGrowth > Math.max(p.workers, LEAST_GROWTH_SHARE * finalDemandPerS * FINAL_S);
  const drawn = (series: number[], count = POINTS): number[] => resample(series, count).map(Math.round);
  const responseSpans = resample(responses, POINTS);

  return {
    offered: drawn(offered),
    goodput: drawn(goodput),
    wasted: drawn(wasted),
    shed: drawn(shed),
    busyPercent: drawn(busy.map((held) => (100 * held) / p.workers)),
    handlerMs: resample(busy, POINTS).map((held, at) =>
      Math.round((held * SECOND_MS) / (responseSpans[at] || Infinity)),
    ),
    waiting: drawn(waiting, Math.min(seconds, 5 * POINTS)),
    capacityPerS,
    finalDemandPerS,
    finalGoodputPerS: final(goodput),
    finalFailedPerS: final(callers.bad),
    finalRetriesPerS: Math.max(0, final(offered) - finalDemandPerS),
    finalQueueGrowth: isUnsettled ? Math.round(queueGrowth) : 0,
    finalResponsesPerS: final(responses),
    finalShedPerS: final(shed),
    tipsAtMs: firstMs(outlastsTimeout),
    collapseAtMs,
    passesReportedPeakAtMs: firstMs((at) => waiting[at]! > REPORTED_PEAK),
    deepestQueue,
    attempts: Math.round((sumOf(offered) * bucketMs) / SECOND_MS),
  };
}

/** A run takes seconds, and a change of view needs no new one. */
const launches = memo<Result>();

export function runLaunch({ view, ...setup }: Params, seed: number, { progress }: RunContext<Result>): Result {
  return launches([setup, seed], () => simulateLaunch(setup, seed, progress));
}
