import { hasEnoughSamples, samplesNeeded } from '#sims/math/percentile.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import type { Latencies } from '#importers/data.ts';
import { formatCount, formatDuration, formatNumber, formatPercent, plural } from '#quantities/format.ts';
import { heldInStall, pickTimeout, sampleLatencies, type Result } from './model.ts';
import { params } from './params.ts';

const latency = (label: string, index: number) =>
  ({ label, unit: 'ms', value: (result: Result): number => result.marks[index]!.ms }) as const;

export default defineWidget<typeof params, Result, Latencies>({
  title: 'Picking a timeout',
  summary:
    'Drag a timeout across real latencies: too short cuts off healthy calls, too long lets a stall take every thread.',
  version: 1,
  params,
  presets: {
    sample: { title: 'One second, a round number', params: {} },
    generous: { title: 'Thirty seconds, to be safe', params: { timeout: 30 * SECOND_MS } },
    tight: { title: 'Twice the median', params: { timeout: 35 } },
    margin: { title: 'The p99.9 and a margin', params: { timeout: 300 } },
    sale: { title: 'The same timeout on sale day', params: { timeout: 300, sample: 'sale' } },
  },
  assumptions: [
    'A call is cut off if it took longer than the timeout. Cutting it off does not change the other calls.',
    'In a stall the dependency answers nothing, calls keep coming, and each holds a thread for the whole timeout.',
    'Percentiles are by nearest rank, so each is a latency that some call had.',
  ],

  files: {
    prompt: 'Drop your latencies here: a list, a log, or a load test’s results.',
    maxFiles: 1,
    read: async (files, p, progress) =>
      (await import('#importers/read-latencies.ts')).readLatencies(files, p, progress),
    condense: async (latencies) => (await import('#importers/condense.ts')).condenseLatencies(latencies),
  },

  run: (p, _seed, { data }) => pickTimeout(data ?? sampleLatencies(p.sample), p),

  finding({ count, cutOff, held, timedOut, marks, reading }, p) {
    const calls = reading ? 'these calls' : 'these invented calls';
    const share = `${timedOut ? 'at least ' : ''}${formatPercent((100 * cutOff) / count, 2)} of ${calls}`;
    const spared = `none of ${calls}, of which the slowest takes ${formatDuration(marks.at(-1)!.ms)}`;
    const cut = cutOff ? share : timedOut ? 'none of the calls that finished' : spared;
    const stall =
      held > p.threads
        ? `A stall needs ${formatCount(Math.ceil(held))} threads, and the pool has ${formatCount(p.threads)}`
        : `A stall holds ${formatNumber(held)} of ${plural(p.threads, 'thread')}`;
    return `A timeout of ${formatDuration(p.timeout)} cuts off ${cut}. ${stall}.`;
  },

  metrics: {
    cutOffPercent: { label: 'Calls cut off', unit: '%', better: 'lower', value: (r) => (100 * r.cutOff) / r.count },
    cutOff: { label: 'Number cut off', unit: 'count', better: 'lower', value: (r) => r.cutOff },
    heldInStall: { label: 'Threads needed in a stall', unit: 'number', better: 'lower', value: (r) => r.held },
    longestTimeoutMs: { label: 'Longest timeout that the pool bears', unit: 'ms', value: (r) => r.fitsMs },
    count: { label: 'Calls', unit: 'count', value: (r) => r.count },
    p50Ms: latency('p50', 0),
    p90Ms: latency('p90', 1),
    p95Ms: latency('p95', 2),
    p99Ms: latency('p99', 3),
    p999Ms: latency('p99.9', 4),
    maxMs: latency('Slowest', 5),
  },

  columns: {
    at: { label: 'A timeout at', unit: 'text' },
    latencyMs: { label: 'Latency', unit: 'ms' },
    cutOffPercent: { label: 'Calls cut off', unit: '%' },
    heldInStall: { label: 'Threads needed in a stall', unit: 'number' },
    trust: { label: 'Known', unit: 'text' },
  },

  rows: ({ marks, count }, p) =>
    marks.map(({ name, percent, ms, cutOff, isLowerBound }) => ({
      at: name,
      latencyMs: ms,
      cutOffPercent: (100 * cutOff) / count,
      heldInStall: heldInStall(p.rate, ms),
      trust: isLowerBound ? 'at least this' : hasEnoughSamples(count, percent) ? 'measured' : 'too few calls',
    })),

  notices({ reading, marks, count, timedOut }) {
    const unsure = marks.find(({ percent }) => !hasEnoughSamples(count, percent));
    const bound = marks.find((mark) => mark.isLowerBound);
    return [
      ...(reading?.notices ?? []),
      bound &&
        `The tail is cut off: ${plural(timedOut, 'call')} timed out while being recorded. From the ${bound.name} up, latencies are only known to be at least ${formatDuration(bound.ms)}. Record again with a longer timeout.`,
      unsure &&
        `A sample of ${plural(count, 'call')} is too small for a ${unsure.name}, which needs ${formatCount(samplesNeeded(unsure.percent))}. The slowest call stands in for it.`,
    ].filter((notice) => notice !== undefined);
  },
});
