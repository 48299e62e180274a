// Sets a recording of real servers against the model's runs of the same experiment.
import { exponential } from '#sims/kernel/distributions.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { rulesOf } from '#sims/parts/server/queue.ts';
import { withBurst } from '#sims/parts/client/traffic.ts';
import { meanOf, sumOf } from '#sims/record/buckets.ts';
import { recoveryOf } from '#sims/judge/recovery.ts';
import { inOrder, bandOf, type Band } from '#sims/record/median.ts';
import { resample } from '#sims/record/resample.ts';
import { runSingleService } from '#sims/scenarios/single-service.ts';
import { SIX_ROWS } from '#sims/scenarios/six-queues.ts';
import type { Experiment, Measured, Recording } from './recording.ts';

/** If the model is right, a fortieth run is the lowest or the highest of them all at most one time in twenty. */
export const MODEL_RUNS = 39;
export const WINDOW_S = 2;
const END_S = 10;

type Counts = Pick<Measured, 'started' | 'good' | 'bad'>;

interface Beside {
  measured: number;
  low: number;
  high: number;
}

export interface ComparedRow {
  name: string;
  title: string;
  retries: number;
  /** Measured, per second, in each window. */
  goodput: number[];
  band: Band;
  /** The windows in which the measurement left the band. */
  outside: number[];
  burst: Beside;
  end: Beside;
  /** Null for never: as measured, and the model's extremes. */
  recoveryS: number | null;
  soonestS: number | null;
  latestS: number | null;
  recoveryAgrees: boolean;
}

export interface Comparison {
  experiment: Experiment;
  rows: ComparedRow[];
  workStretch: number;
  longestStallMs: number;
  socketErrors: number;
  /** The rate that the random arrivals happened to have during the burst. */
  burstPerS: number;
}

function modelRuns(experiment: Experiment, row: (typeof SIX_ROWS)[number]): Counts[] {
  const { loadPerS, burstPerS, fromS, untilS, durationS, workers, workMs, limit, timeoutMs, retries } = experiment;
  const setup = {
    traffic: withBurst(loadPerS, burstPerS, fromS * SECOND_MS, untilS * SECOND_MS),
    durationMs: durationS * SECOND_MS,
    workers,
    work: exponential(workMs),
    queue: rulesOf(row.queue, limit),
    timeoutMs,
    retry: { retries: row.withRetries ? retries : 0 },
    buckets: durationS,
  };
  return Array.from({ length: MODEL_RUNS }, (_, run) => runSingleService(setup, run + 1).callers);
}

/** The model is given the planned settings, or, with `asMeasured`, the work and the burst that each server really had. */
export function compare({ experiment, rows }: Recording, asMeasured = false): Comparison {
  const { fromS, untilS, durationS, workMs } = experiment;
  function recoveryS(counts: Counts): number | null {
    // A machine that freezes in the last seconds records no failures, which is no recovery.
    if (sumOf(counts.good, durationS - END_S) === 0) return null;
    // The real servers' requests were counted as they ended, so the model's are too.
    const { recoveryMs, ending } = recoveryOf(
      { asUsual: counts, durationMs: durationS * SECOND_MS },
      { fromMs: fromS * SECOND_MS, untilMs: untilS * SECOND_MS },
    );
    return recoveryMs === null || ending !== 'well' ? null : recoveryMs / SECOND_MS;
  }

  const compared = SIX_ROWS.map((row): ComparedRow => {
    const real = rows[row.name]!;
    const runs = modelRuns(
      asMeasured
        ? { ...experiment, workMs: workMs * real.workStretch, burstPerS: meanOf(real.started, fromS, untilS) }
        : experiment,
      row,
    );
    const goodput = resample(real.good, durationS / WINDOW_S);
    const band = bandOf(runs.map(({ good }) => resample(good, durationS / WINDOW_S)));
    function during(from: number, until: number): Beside {
      const means = runs.map(({ good }) => meanOf(good, from, until));
      return { measured: meanOf(real.good, from, until), low: Math.min(...means), high: Math.max(...means) };
    }
    const recoveries = inOrder(runs.map(recoveryS));
    const [realS, soonestS, latestS] = [recoveryS(real), recoveries[0]!, recoveries.at(-1)!];
    return {
      name: row.name,
      title: row.title,
      retries: row.withRetries ? experiment.retries : 0,
      goodput,
      band,
      outside: goodput.flatMap((perS, at) => (perS < band.low[at]! || perS > band.high[at]! ? [at] : [])),
      burst: during(fromS, untilS),
      end: during(durationS - END_S, durationS),
      recoveryS: realS,
      soonestS,
      latestS,
      recoveryAgrees: (realS ?? Infinity) >= (soonestS ?? Infinity) && (realS ?? Infinity) <= (latestS ?? Infinity),
    };
  });
  const measured = Object.values(rows);
  return {
    experiment,
    rows: compared,
    workStretch: meanOf(measured.map((row) => row.workStretch)),
    burstPerS: meanOf(measured.map((row) => meanOf(row.started, fromS, untilS))),
    longestStallMs: Math.max(...measured.map((row) => row.longestStallMs)),
    socketErrors: sumOf(measured.map((row) => row.socketErrors)),
  };
}
