import { logNormal } from '#sims/kernel/distributions.ts';
import { memo } from '#sims/kernel/memo.ts';
import { log10 } from '#sims/kernel/portable.ts';
import { Random } from '#sims/kernel/random.ts';
import { tidy } from '#sims/math/decimal.ts';
import { percentile } from '#sims/math/percentile.ts';
import type { Latencies } from '#importers/data.ts';
import type { FileReading } from '#importers/file-reading.ts';
import type { Params } from './params.ts';

const SAMPLE_CALLS = 20_000;
const BINS_PER_DECADE = 16;
const PERCENTS = [50, 90, 95, 99, 99.9, 100];

export interface Result {
  count: number;
  cutOff: number;
  /** Threads that a silent dependency would hold: the rate times the timeout. */
  held: number;
  /** The longest timeout whose stall fits the pool. */
  fitsMs: number;
  /** p50, p90, p95, p99, p99.9 and the slowest. A lower bound lies among calls that the recording gave up on. */
  marks: { name: string; percent: number; ms: number; cutOff: number; isLowerBound: boolean }[];
  /** Bin `n` starts at 10 to the power n ÷ `binsPerDecade`, in milliseconds. */
  bins: [bin: number, calls: number][];
  binsPerDecade: number;
  timedOut: number;
  /** Calls that the recording gave up on before this timeout, which may or may not have met it. */
  undecided: number;
  reading: FileReading | null;
}

const samples = memo<Latencies>(2);

/** The inventory service: most calls are quick, and a few miss a cache. On sale day more miss, and all are slower. */
export function sampleLatencies(day: Params['sample']): Latencies {
  return samples(day, () => {
    const random = new Random(1, day);
    const [missShare, hit, miss] =
      day === 'sale' ? [0.06, logNormal(24, 80), logNormal(130, 420)] : [0.02, logNormal(17, 50), logNormal(80, 220)];
    const drawMs = (): number => Math.round(10 * (random.chance(missShare) ? miss : hit).drawMs(random)) / 10;
    const sortedMs = new Float64Array(SAMPLE_CALLS).map(drawMs).sort();
    return { sortedMs, timedOutMs: new Float64Array(), reading: null };
  });
}

export const heldInStall = (ratePerS: number, timeoutMs: number): number => tidy((ratePerS * timeoutMs) / 1000);

export function pickTimeout({ sortedMs, timedOutMs, reading }: Latencies, p: Params): Result {
  const count = sortedMs.length;
  const slowerThan = (limitMs: number): number => count - 1 - sortedMs.findLastIndex((ms) => ms <= limitMs);
  const bins: Result['bins'] = [];
  let lastMs = NaN;
  for (const ms of sortedMs) {
    const bin = ms === lastMs ? bins.at(-1)![0] : Math.floor(log10(Math.max(ms, 0.01)) * BINS_PER_DECADE);
    if (bins.at(-1)?.[0] !== bin) bins.push([bin, 0]);
    bins.at(-1)![1]++;
    lastMs = ms;
  }
  const marks = PERCENTS.map((percent) => {
    const ms = percentile(sortedMs, percent)!;
    const name = percent < 100 ? `p${percent}` : 'max';
    return { name, percent, ms, cutOff: slowerThan(ms), isLowerBound: ms >= (timedOutMs[0] ?? Infinity) };
  });
  return {
    count,
    cutOff: slowerThan(p.timeout),
    held: heldInStall(p.rate, p.timeout),
    fitsMs: (1000 * p.threads) / p.rate,
    marks,
    bins,
    binsPerDecade: BINS_PER_DECADE,
    timedOut: timedOutMs.length,
    undecided: timedOutMs.filter((ms) => ms <= p.timeout).length,
    reading,
  };
}
