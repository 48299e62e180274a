import { MINUTE_MS } from '#sims/math/time.ts';
import { count, duration, percent, type ValuesOf } from '#contract/params.ts';

const LATENCY = { min: 1, max: 10 * MINUTE_MS, slider: { min: 10, max: 3000, step: 'log' } } as const;

export const params = {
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
