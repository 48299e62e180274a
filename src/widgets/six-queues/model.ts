import { exponential } from '#sims/kernel/distributions.ts';
import { checkAttempts } from '#sims/kernel/limits.ts';
import { SECOND_MS, type Interval } from '#sims/math/time.ts';
import { expectedRequests, withBurst } from '#sims/parts/client/traffic.ts';
import { rulesOf } from '#sims/parts/server/queue.ts';
import { meanOf } from '#sims/record/buckets.ts';
import { inOrder, medianOf, bandOf, type Band } from '#sims/record/median.ts';
import { resample } from '#sims/record/resample.ts';
import { judgeSingleService } from '#sims/scenarios/single-service.ts';
import { SIX_ROWS } from '#sims/scenarios/six-queues.ts';
import type { RunContext } from '#contract/widget.ts';
import { inSeconds } from '#topics/recovery.ts';
import type { Params } from './params.ts';

export const CAPACITY_PER_S = 100;
const [FROM_S, UNTIL_S, DURATION_S] = [60, 90, 300];
export const BURST = { fromMs: FROM_S * SECOND_MS, untilMs: UNTIL_S * SECOND_MS };
export const DURATION_MS = DURATION_S * SECOND_MS;
const WINDOW_S = 5;

/** What one run of one row came to. */
interface Sample {
  goodput: number[];
  finished: number[];
  recoveryS: number | null;
  staysDown: boolean;
  p99Ms: number | null;
}

export interface Row {
  name: string;
  title: string;
  retries: number;
  goodput: Band;
  /** In time or too late, in the middle run. */
  finished: number[];
  /** One for each run, shortest first; null if the run ended first. */
  recoveriesS: (number | null)[];
  /** Of the runs that do not recover, those that are getting no better. */
  runsDown: number;
  burstGoodput: number;
  finalGoodput: number;
  p99Ms: number | null;
}

export interface Result extends Interval {
  rows: Row[];
  capacityPerS: number;
  durationMs: number;
}

function summarise(samples: Sample[][], p: Params): Result {
  const rows = SIX_ROWS.map(({ name, title, withRetries }, index): Row => {
    const runs = samples.map((sixRuns) => sixRuns[index]!);
    const goodputDuring = (fromS: number, untilS: number): number =>
      medianOf(runs.map(({ goodput }) => meanOf(goodput, fromS / WINDOW_S, untilS / WINDOW_S)));
    return {
      name,
      title,
      retries: withRetries ? p.retries : 0,
      goodput: bandOf(runs.map((run) => run.goodput)),
      finished: bandOf(runs.map((run) => run.finished)).middle,
      recoveriesS: inOrder(runs.map((run) => run.recoveryS)),
      runsDown: runs.filter((run) => run.staysDown).length,
      burstGoodput: goodputDuring(FROM_S, UNTIL_S),
      finalGoodput: goodputDuring(DURATION_S - 30, DURATION_S),
      p99Ms: medianOf(runs.map((run) => run.p99Ms)),
    };
  });
  return { rows, capacityPerS: CAPACITY_PER_S, ...BURST, durationMs: DURATION_MS };
}

export function runSixQueues(p: Params, seed: number, { progress, partial }: RunContext<Result>): Result {
  const traffic = withBurst(p.load, p.burst, BURST.fromMs, BURST.untilMs);
  checkAttempts(
    p.runs * expectedRequests(traffic, DURATION_MS) * (6 + 2 * p.retries),
    'Lower the runs, the load or the retries.',
  );
  const samples: Sample[][] = [];
  for (let run = 0; run < p.runs; run++) {
    if (run > 0) partial(summarise(samples, p));
    const sampleOf = ({ queue, withRetries }: (typeof SIX_ROWS)[number], row: number): Sample => {
      progress((run + row / SIX_ROWS.length) / p.runs);
      const { server, recoveryMs, ending, p99LatencyMs } = judgeSingleService(
        {
          traffic,
          durationMs: DURATION_MS,
          workers: p.workers,
          work: exponential((p.workers * SECOND_MS) / CAPACITY_PER_S),
          queue: rulesOf(queue, p.limit),
          timeoutMs: p.timeout,
          retry: { retries: withRetries ? p.retries : 0 },
        },
        BURST,
        (seed - 1) * p.runs + run + 1,
      );
      const finished = server.goodput.map((perS, bucket) => perS + server.wasted[bucket]!);
      return {
        goodput: resample(server.goodput, DURATION_S / WINDOW_S),
        finished: resample(finished, DURATION_S / WINDOW_S),
        recoveryS: ending === 'well' ? inSeconds(recoveryMs) : null,
        staysDown: ending === 'down',
        p99Ms: p99LatencyMs,
      };
    };
    samples.push(SIX_ROWS.map(sampleOf));
  }
  return summarise(samples, p);
}
