import { logNormal, type Distribution } from '#sims/kernel/distributions.ts';
import { Refusal } from '#sims/kernel/limits.ts';
import { ln } from '#sims/kernel/portable.ts';
import { Random } from '#sims/kernel/random.ts';
import { percentile } from '#sims/math/percentile.ts';
import { formatDuration } from '#quantities/format.ts';
import type { Params } from './params.ts';

/** Bars to each factor of e in latency. */
const BARS_PER_E_FOLD = 12;

export interface Summary {
  requests: number;
  good: number;
  percentileMs: number | null;
  /** Counts by bar. Bar 0 ends at the threshold, so that none straddles it. */
  bars: Map<number, number>;
}

export interface Result {
  a: Summary;
  b: Summary;
  both: Summary;
  meanMs: number;
  weightedMs: number;
  barsPerEFold: number;
}

function summarise(latenciesMs: number[], p: Params): Summary {
  const bars = new Map<number, number>();
  let good = 0;
  for (const ms of latenciesMs) {
    const bar = Math.ceil(ln(ms / p.threshold) * BARS_PER_E_FOLD);
    bars.set(bar, (bars.get(bar) ?? 0) + 1);
    if (ms <= p.threshold) good++;
  }
  const percentileMs = percentile(Float64Array.from(latenciesMs).sort(), p.percentile);
  return { requests: latenciesMs.length, good, percentileMs, bars };
}

function serverOf(name: string, medianMs: number, p99Ms: number): Distribution {
  if (p99Ms >= medianMs) return logNormal(medianMs, p99Ms);
  throw new Refusal(
    `The p99 of ${name} (${formatDuration(p99Ms)}) is below its median (${formatDuration(medianMs)}). Raise “p99 of ${name}”, or lower “Median of ${name}”.`,
  );
}

export function sampleServers(p: Params, seed: number): Result {
  const [serverA, serverB] = [serverOf('A', p.medianA, p.tailA), serverOf('B', p.medianB, p.tailB)];
  const random = new Random(seed, 'latency');
  const toB = Math.round((p.requests * p.share) / 100);
  const latenciesMs = Array.from({ length: p.requests }, (_, index) =>
    (index < toB ? serverB : serverA).drawMs(random.at(index)),
  );
  const [a, b] = [summarise(latenciesMs.slice(toB), p), summarise(latenciesMs.slice(0, toB), p)];
  const [ofA, ofB] = [a.percentileMs ?? b.percentileMs!, b.percentileMs ?? a.percentileMs!];
  return {
    a,
    b,
    both: summarise(latenciesMs, p),
    meanMs: (ofA + ofB) / 2,
    weightedMs: ofA + ((ofB - ofA) * toB) / p.requests,
    barsPerEFold: BARS_PER_E_FOLD,
  };
}
