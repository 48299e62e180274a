import { logNormal } from '#sims/kernel/distributions.ts';
import { Refusal } from '#sims/kernel/limits.ts';
import { ln } from '#sims/kernel/portable.ts';
import { Random } from '#sims/kernel/random.ts';
import { hasEnoughSamples, percentile, samplesNeeded } from '#sims/math/percentile.ts';
import { MINUTE_MS } from '#sims/math/time.ts';
import { formatCount, formatDuration, formatExact, plural } from '#quantities/format.ts';
import { count, duration, percent, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';

/** Bars to each factor of e in latency. */
const BARS_PER_E_FOLD = 12;
const LATENCY = { min: 1, max: 10 * MINUTE_MS, slider: { min: 10, max: 3000, step: 'log' } } as const;

const params = {
  share: percent({ label: 'Traffic to B', default: 2, slider: [0, 0.5, 1, 2, 3, 5, 10, 20, 30, 50, 70, 90, 100] }),
  percentile: percent({ label: 'Percentile', default: 99, min: 1, max: 99.99, slider: [50, 75, 90, 95, 99, 99.9] }),
  threshold: duration({ ...LATENCY, label: 'Good within', default: 300 }),
  requests: count({ label: 'Requests', default: 20_000, min: 1, max: 1e6, slider: [100, 1000, 5000, 20_000, 50_000] }),
  medianA: duration({ ...LATENCY, label: 'Median of A', default: 40, group: 'Servers' }),
  tailA: duration({ ...LATENCY, label: 'p99 of A', default: 100, group: 'Servers' }),
  medianB: duration({ ...LATENCY, label: 'Median of B', default: 250, group: 'Servers' }),
  tailB: duration({ ...LATENCY, label: 'p99 of B', default: 1200, group: 'Servers' }),
};

export type Params = ValuesOf<typeof params>;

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

function serverOf(name: string, medianMs: number, p99Ms: number): ReturnType<typeof logNormal> {
  if (p99Ms >= medianMs) return logNormal(medianMs, p99Ms);
  throw new Refusal(
    `The p99 of ${name} (${formatDuration(p99Ms)}) is below its median (${formatDuration(medianMs)}). Raise “p99 of ${name}”, or lower “Median of ${name}”.`,
  );
}

export default defineWidget({
  title: 'Percentiles do not add up',
  summary:
    'Shift traffic between a fast server and a slow one. The mean of their p99s goes wrong; counts of good requests stay right.',
  version: 1,
  params,
  presets: {
    canary: { title: 'A slow server with 2% of the traffic', params: {} },
    even: { title: 'An even split', params: { share: 50 } },
  },
  assumptions: [
    'Each server’s latency is log-normal, and does not change with its share of the traffic.',
    'Percentiles are by nearest rank, so each is a latency that some request had.',
    'Bar heights go by the square root of the count, so that the tails can be seen.',
  ],
  random: true,

  run(p, seed): Result {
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
  },

  finding({ a, b, both, meanMs, weightedMs }, p) {
    const name = `p${formatExact(p.percentile)}`;
    const truth = formatDuration(both.percentileMs!);
    if (a.requests === 0 || b.requests === 0)
      return `One server takes every request, so its ${name} of ${truth} is the true one.`;
    return `The true ${name} is ${truth}. The mean of the two servers’ ${name}s says ${formatDuration(meanMs)}, or ${formatDuration(weightedMs)} weighted by traffic.`;
  },

  metrics: {
    trueMs: { label: 'Percentile of all requests', unit: 'ms', better: 'lower', value: (r) => r.both.percentileMs },
    meanMs: { label: 'Mean of the percentiles', unit: 'ms', value: (r) => r.meanMs },
    weightedMs: { label: 'Mean, weighted by traffic', unit: 'ms', value: (r) => r.weightedMs },
    good: {
      label: 'Good requests',
      unit: '%',
      better: 'higher',
      value: (r, p) => (100 * (r.a.good + r.b.good)) / p.requests,
    },
  },

  columns: {
    server: { label: 'Server', unit: 'text' },
    requests: { label: 'Requests', unit: 'count' },
    good: { label: 'Good', unit: 'count' },
    percentileMs: { label: 'Percentile', unit: 'ms', ifNull: 'none' },
  },

  rows: ({ a, b, both }) =>
    Object.entries({ A: a, B: b, both }).map(([server, { requests, good, percentileMs }]) => ({
      server,
      requests,
      good,
      percentileMs,
    })),

  notices: ({ a, b }, p) =>
    Object.entries({ A: a, B: b })
      .filter(([, { requests }]) => requests > 0 && !hasEnoughSamples(requests, p.percentile))
      .map(
        ([name, { requests }]) =>
          `Server ${name} has ${plural(requests, 'request')}, and p${formatExact(p.percentile)} needs ${formatCount(samplesNeeded(p.percentile))}. What is shown is only its slowest.`,
      ),
});
