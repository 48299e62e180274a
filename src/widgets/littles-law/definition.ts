import { tidy } from '#sims/math/decimal.ts';
import { DAY_MS, SECOND_MS } from '#sims/math/time.ts';
import { digitsApart } from '#quantities/digits-apart.ts';
import { formatDuration, formatNumber, plural } from '#quantities/format.ts';
import { count, duration, rate, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';

const params = {
  rate: rate({ label: 'Rate', default: 500, min: 0.001, max: 1e9, slider: { min: 10, max: 1000, step: 10 } }),
  latency: duration({
    label: 'Mean latency',
    default: 20,
    min: 0.01,
    max: DAY_MS,
    slider: { min: 5, max: 10 * SECOND_MS, step: 'log' },
  }),
  pool: count({ label: 'Threads', default: 200, min: 1, max: 1e7, slider: { min: 10, max: 1000, step: 10 } }),
};

export type Params = ValuesOf<typeof params>;

export interface Result {
  inFlight: number;
  /** The mean latency at which every thread is held. */
  fullAtMs: number;
}

const inFlightAt = (perS: number, latencyMs: number): number => tidy((perS * latencyMs) / SECOND_MS);
const ceilingPerS = (pool: number, latencyMs: number): number => tidy((pool * SECOND_MS) / latencyMs);

export default defineWidget({
  title: 'Little’s law',
  summary: 'Requests in flight are rate times latency: the area of a rectangle, which has to fit in the pool.',
  version: 1,
  params,
  presets: {
    healthy: { title: '500 a second at 20 ms', params: {} },
    stalled: { title: '500 a second at 10 s', params: { latency: 10 * SECOND_MS } },
  },
  assumptions: [
    'Each request in flight holds one thread for the whole of its latency.',
    'All three quantities are means over a steady period. Random arrivals need more threads than the mean at times.',
    'Past the pool’s size the area is what would be needed: the excess queues or is refused.',
  ],

  run: (p): Result => ({ inFlight: inFlightAt(p.rate, p.latency), fullAtMs: tidy((p.pool * SECOND_MS) / p.rate) }),

  finding({ inFlight, fullAtMs }, p) {
    const pool = plural(p.pool, 'thread');
    if (inFlight <= p.pool)
      return `This load holds ${formatNumber(inFlight)} of ${pool}, and the pool is full at a latency of ${formatDuration(fullAtMs)}.`;
    const mostPerS = ceilingPerS(p.pool, p.latency);
    const digits = digitsApart(mostPerS, [p.rate], formatNumber, 3);
    return `With ${pool}, the service can finish only ${formatNumber(mostPerS, digits)} of the ${formatNumber(p.rate, digits)} requests that arrive each second.`;
  },

  metrics: {
    inFlight: { label: 'In flight', unit: 'number', better: 'lower', value: (r) => r.inFlight },
    fullAtMs: { label: 'Latency that fills the pool', unit: 'ms', better: 'higher', value: (r) => r.fullAtMs },
    mostPerS: {
      label: 'Most that the pool can finish',
      unit: '/s',
      better: 'higher',
      value: (_, p) => ceilingPerS(p.pool, p.latency),
    },
  },

  columns: {
    latencyMs: { label: 'Mean latency', unit: 'ms' },
    inFlight: { label: 'In flight', unit: 'number' },
    finished: { label: 'Finished by the pool', unit: '/s' },
  },

  rows: (_, p) =>
    [1, 2, 5, 10, 20, 50, 100, 500].map((times) => {
      const latencyMs = tidy(p.latency * times);
      const finished = Math.min(p.rate, ceilingPerS(p.pool, latencyMs));
      return { latencyMs, inFlight: inFlightAt(p.rate, latencyMs), finished };
    }),
});
