import { exponential } from '#sims/kernel/distributions.ts';
import { checkAttempts } from '#sims/kernel/limits.ts';
import { memo } from '#sims/kernel/memo.ts';
import type { Progress } from '#sims/kernel/simulation.ts';
import { SECOND_MS, type Interval } from '#sims/math/time.ts';
import { GrpcBudget } from '#sims/parts/client/budgets/grpc.ts';
import { withBurst } from '#sims/parts/client/traffic.ts';
import { rulesOf, type QueueRules } from '#sims/parts/server/queue.ts';
import { meanOf, sumOf } from '#sims/record/buckets.ts';
import { judgeSingleService } from '#sims/scenarios/single-service.ts';
import type { PoolSeries } from '#sims/record/pool-recorder.ts';
import type { RunContext } from '#contract/widget.ts';
import { BURST_STEP, COLUMNS, DOWN, LOAD_STEP, RECOVERS, ROWS, UP, type Verdict } from './grid.ts';
import type { Params } from './params.ts';

export const BEFORE_MS = 5 * SECOND_MS;
export const AFTER_MS = 45 * SECOND_MS;
const BUCKETS = 60;

/** One cell's run. The interval is its burst. */
export interface CellRun extends Interval, Pick<PoolSeries, 'offered' | 'goodput' | 'wasted'> {
  verdict: Verdict;
  /** Whether callers were being served again when the run ended. */
  isBack: boolean;
  finalOffered: number;
  finalGoodput: number;
  durationMs: number;
}

/** A bounded queue holds half a timeout's worth of work. */
export function queueOf({ defence, capacity, timeout }: Params): QueueRules {
  return rulesOf(
    defence === 'none' || defence === 'budget' ? 'fifo' : defence,
    Math.ceil((capacity * timeout) / SECOND_MS / 2),
  );
}

export function runCell(p: Params, seed: number): CellRun {
  const untilMs = BEFORE_MS + p.length;
  const burst = { fromMs: BEFORE_MS, untilMs };
  const durationMs = untilMs + AFTER_MS;
  const perPercent = p.capacity / 100;
  const { server, callers, ending } = judgeSingleService(
    {
      traffic: withBurst(p.load * perPercent, (p.load + p.burst) * perPercent, BEFORE_MS, untilMs),
      durationMs,
      workers: p.workers,
      work: exponential((p.workers * SECOND_MS) / p.capacity),
      queue: queueOf(p),
      timeoutMs: p.timeout,
      retry: { retries: p.retries, budget: p.defence === 'budget' ? new GrpcBudget() : undefined },
      buckets: BUCKETS,
    },
    burst,
    seed,
  );
  const { offered, goodput, wasted, bucketMs } = server;
  const servable = callers.started.map((asked) => Math.min(asked, (p.capacity * bucketMs) / SECOND_MS));
  /** Whether these buckets served less than `share` of what was asked, or of capacity if that is less. */
  const fellShort = (from: number, until: number, share: number): boolean =>
    sumOf(callers.bad, from, until) > 0 && sumOf(callers.good, from, until) < share * sumOf(servable, from, until);
  const lastFor = (ms: number): number => BUCKETS - Math.ceil(ms / bucketMs);

  const isBack = ending === 'well';
  const finalOffered = meanOf(offered, lastFor(30 * SECOND_MS));
  const hadOutage = goodput.some((_, bucket) => bucket >= 3 && fellShort(bucket - 3, bucket, 0.7));
  // A server that is sent less than it can finish will catch up, however slowly.
  const isStuck = !isBack && ending !== 'improving' && finalOffered >= p.capacity;
  const verdict = isStuck ? DOWN : hadOutage ? RECOVERS : UP;
  const finalGoodput = meanOf(goodput, lastFor(10 * SECOND_MS));
  return { verdict, isBack, offered, goodput, wasted, finalOffered, finalGoodput, ...burst, durationMs };
}

function checkMap(p: Params): void {
  const secondsAtCapacity = (0.5 * (BEFORE_MS + AFTER_MS) + 1.3 * p.length) / SECOND_MS;
  checkAttempts(
    COLUMNS * ROWS * p.capacity * secondsAtCapacity * (1 + p.retries),
    'Lower the capacity, the length of the burst or the retries.',
  );
}

/** Runs every cell, a coarse lattice first. A cell that has not been run yet is null. */
function runMap(p: Params, seed: number, progress: Progress, show: (cells: (Verdict | null)[]) => void): Verdict[] {
  const cells = new Array<Verdict | null>(COLUMNS * ROWS).fill(null);
  let done = 0;
  show([]);
  for (const stride of [4, 2, 1]) {
    for (let column = 0; column < COLUMNS; column += stride) {
      for (let row = 0; row < ROWS; row += stride) {
        const cell = column * ROWS + row;
        if (cells[cell] !== null) continue;
        cells[cell] = runCell({ ...p, load: (column + 1) * LOAD_STEP, burst: (row + 1) * BURST_STEP }, seed).verdict;
        progress(++done / cells.length);
      }
      if (stride === 1) show([...cells]);
    }
    if (stride > 1) show([...cells]);
  }
  return cells as Verdict[];
}

export interface Result {
  picked: CellRun;
  /** Two results with the same key have the same map, once it is filled in. */
  mapKey: string;
  cells: (Verdict | null)[];
}

// Picking another cell leaves the map as it was, so the last one is kept.
const maps = memo<Verdict[]>();

export function runTippingPoint(p: Params, seed: number, { progress, partial }: RunContext<Result>): Result {
  checkMap(p);
  const picked = runCell(p, seed);
  const mapKey = JSON.stringify([{ ...p, load: 0, burst: 0 }, seed]);
  const show = (cells: Result['cells']): void => partial({ picked, mapKey, cells });
  return { picked, mapKey, cells: maps(mapKey, () => runMap(p, seed, progress, show)) };
}
