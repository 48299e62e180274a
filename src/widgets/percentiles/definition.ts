import { hasEnoughSamples, samplesNeeded } from '#sims/math/percentile.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatCount, formatDuration, formatExact, plural } from '#quantities/format.ts';
import { sampleServers } from './model.ts';
import { params } from './params.ts';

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

  run: sampleServers,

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
    Object.entries({ A: a, B: b, both }).map(([server, { bars, ...summary }]) => ({ server, ...summary })),

  notices: ({ a, b }, p) =>
    Object.entries({ A: a, B: b })
      .filter(([, { requests }]) => requests > 0 && !hasEnoughSamples(requests, p.percentile))
      .map(
        ([name, { requests }]) =>
          `Server ${name} has ${plural(requests, 'request')}, and p${formatExact(p.percentile)} needs ${formatCount(samplesNeeded(p.percentile))}. What is shown is only its slowest.`,
      ),
});
