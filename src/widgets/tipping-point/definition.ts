import { defineWidget } from '#contract/widget.ts';
import { formatNumber, formatPercent } from '#quantities/format.ts';
import { FINAL_GOODPUT } from '#topics/overload.ts';
import { BURST_STEP, COLUMNS, DOWN, LOAD_STEP, RECOVERS, ROWS, UP, VERDICT_WORDS, type Verdict } from './grid.ts';
import { runTippingPoint, type Result } from './model.ts';
import { params } from './params.ts';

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

  run: runTippingPoint,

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
    finalGoodput: { ...FINAL_GOODPUT, value: (r) => r.picked.finalGoodput },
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
