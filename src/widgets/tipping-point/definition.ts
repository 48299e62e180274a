import { MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { formatNumber, formatPercent } from '#quantities/format.ts';
import { choice, count, duration, percent, rate, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';
import { BURST_STEP, COLUMNS, DOWN, LOAD_STEP, RECOVERS, ROWS, UP, VERDICT_WORDS, type Verdict } from './grid.ts';
import { checkMap, runMap, runTrial, type Trial } from './model.ts';

const params = {
  load: percent({
    label: 'Normal load',
    hint: 'Of capacity, in the run shown beside the map.',
    default: 70,
    min: 1,
    slider: { min: 5, max: 95, step: 5 },
    group: 'The run shown',
  }),
  burst: percent({
    label: 'Burst, on top',
    hint: 'Of capacity, added to the normal load.',
    default: 80,
    max: 1000,
    slider: { min: 10, max: 150, step: 10 },
    group: 'The run shown',
  }),
  defence: choice({
    label: 'Defence',
    options: {
      none: 'None',
      budget: 'Retry budget',
      deadline: 'Drop expired',
      bounded: 'Bounded',
      lifo: 'Newest first',
    },
    default: 'none',
    group: 'The map',
  }),
  retries: count({
    label: 'Retries',
    default: 1,
    min: 0,
    max: 20,
    slider: { min: 0, max: 4, step: 1 },
    group: 'The map',
  }),
  length: duration({
    label: 'Length of the burst',
    default: 10 * SECOND_MS,
    min: SECOND_MS,
    max: 5 * MINUTE_MS,
    slider: { min: 2 * SECOND_MS, max: 30 * SECOND_MS, step: SECOND_MS },
    group: 'The map',
  }),
  timeout: duration({
    label: 'Timeout',
    default: SECOND_MS,
    min: 100,
    max: 5 * SECOND_MS,
    slider: { min: 500, max: 5 * SECOND_MS, step: 250 },
    group: 'The map',
  }),
  capacity: rate({
    label: 'Capacity',
    default: 100,
    min: 50,
    max: 1000,
    slider: { min: 50, max: 300, step: 50 },
    group: 'The map',
  }),
  workers: count({
    label: 'Workers, same capacity',
    default: 1,
    min: 1,
    max: 64,
    slider: [1, 2, 4, 8, 16],
    group: 'The map',
  }),
};

export type Params = ValuesOf<typeof params>;

export interface Result {
  picked: Trial;
  /** Two results with the same key have the same map, once it is filled in. */
  mapKey: string;
  cells: (Verdict | null)[];
}

// Picking another cell leaves the map as it was, so the last one is kept.
let lastMap: { mapKey: string; cells: Verdict[] } | undefined;

/** The smallest burst in a column that does at least this much harm. */
function smallestBurst({ cells }: Result, column: number, harm: Verdict): number | null {
  const row = cells.slice(column * ROWS, (column + 1) * ROWS).findIndex((verdict) => (verdict ?? UP) >= harm);
  return row < 0 ? null : (row + 1) * BURST_STEP;
}

const shareOf = ({ cells }: Result, verdict: Verdict): number =>
  (100 * cells.filter((cell) => cell === verdict).length) / cells.length;

export default defineWidget({
  title: 'The tipping point',
  summary:
    'A map of normal load against the size of a burst: where a service stays up, where it recovers, and where it stays down.',
  version: 2,
  changes: {
    2: 'A run is back when it is about as good as before the burst, and stays down only if it is not improving.',
  },
  params,
  presets: {
    'one-retry': { title: 'One retry, no defence', params: {} },
    'three-retries': { title: 'Three retries', params: { retries: 3 } },
    budget: { title: 'A retry budget', params: { defence: 'budget' } },
  },
  assumptions: [
    'Every cell is one run: 5 s of normal load, the burst, and 45 s of normal load. Cells on a border can go either way.',
    'Arrivals are random (Poisson), work is exponential, and a caller that times out resends at once.',
    '“Stays up” means that goodput never fell under 70% of what was asked (or of capacity) for a twentieth of the run.',
    '“Stays down” means that callers are still failing at the end, things are not improving, and they are sending at least as much as the server can finish.',
    'A run that is still failing but is sent less than its capacity counts as “recovers”, because its backlog is shrinking.',
    'The bounded queue holds half a timeout’s worth of work. The budget is gRPC’s, with 10 tokens and a ratio of 0.1.',
  ],
  random: true,
  heavy: true,

  run(p, seed, { progress, partial }): Result {
    checkMap(p);
    const picked = runTrial(p, seed);
    const mapKey = JSON.stringify([{ ...p, load: 0, burst: 0 }, seed]);
    if (lastMap?.mapKey !== mapKey) {
      partial({ picked, mapKey, cells: [] });
      lastMap = { mapKey, cells: runMap(p, seed, progress, (cells) => partial({ picked, mapKey, cells })) };
    }
    return { picked, ...lastMap };
  },

  finding({ picked: { verdict, isBack, finalOffered } }, p) {
    const burst = `At ${formatPercent(p.load)} load, a burst of +${formatPercent(p.burst)}`;
    const sent = `${formatNumber((100 * finalOffered) / p.capacity, 2)}% of capacity`;
    if (verdict === UP) return `${burst} passes, and the service keeps serving.`;
    if (verdict === DOWN) return `${burst} leaves the service down, still being sent ${sent}.`;
    if (isBack) return `${burst} causes an outage that ends by itself.`;
    return `${burst} causes a long outage, but the service is sent only ${sent} and can catch up.`;
  },

  metrics: {
    downPercent: {
      label: 'Share of the map that stays down',
      unit: '%',
      better: 'lower',
      value: (r) => shareOf(r, DOWN),
    },
    upPercent: { label: 'Share of the map that stays up', unit: '%', better: 'higher', value: (r) => shareOf(r, UP) },
    vulnerableFrom: {
      label: 'Lowest load that can stay down',
      unit: '%',
      ifNull: 'none',
      better: 'higher',
      value: ({ cells }) => (cells.includes(DOWN) ? (Math.floor(cells.indexOf(DOWN) / ROWS) + 1) * LOAD_STEP : null),
    },
    verdict: { label: 'The run shown', unit: 'text', value: (r) => VERDICT_WORDS[r.picked.verdict] },
    finalOffered: { label: 'Sent at the end', unit: '/s', better: 'lower', value: (r) => r.picked.finalOffered },
    finalGoodput: { label: 'Goodput at the end', unit: '/s', better: 'higher', value: (r) => r.picked.finalGoodput },
  },

  columns: {
    load: { label: 'Normal load', unit: '%' },
    outageFrom: { label: 'Smallest burst that causes an outage', unit: '%', ifNull: 'none' },
    downFrom: { label: 'Smallest burst that leaves it down', unit: '%', ifNull: 'none' },
  },

  rows: (result) =>
    Array.from({ length: COLUMNS }, (_, column) => ({
      load: (column + 1) * LOAD_STEP,
      outageFrom: smallestBurst(result, column, RECOVERS),
      downFrom: smallestBurst(result, column, DOWN),
    })),
});
