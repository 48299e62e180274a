import { defineWidget } from '#contract/widget.ts';
import { formatDuration, formatPercent } from '#quantities/format.ts';
import { listingsOf } from './listings.ts';
import { runHedging } from './model.ts';
import { params } from './params.ts';
import { raceMsOf } from './race.ts';

const P50 = { label: 'Median', unit: 'ms' } as const;
const P99 = { label: 'p99', unit: 'ms' } as const;
const P999 = { label: 'p99.9', unit: 'ms' } as const;
const HEDGED = { label: 'Calls sent twice', unit: '%' } as const;
const BUSY = { label: 'Workers busy', unit: '%' } as const;

export default defineWidget({
  title: 'Asking twice',
  summary: 'Drag the moment of a second request across the latency curve, on an idle fleet and on a busy one.',
  version: 1,
  params,
  presets: {
    idle: { title: 'A fleet with room', params: {} },
    busy: { title: 'A busy fleet', params: { busy: 70 } },
    capped: { title: 'A busy fleet, with a cap', params: { busy: 70, cap: 5 } },
  },
  assumptions: [
    'Calls arrive at random, and go to the copies in turn. Each copy has four workers and a queue. A hedge takes the next turn, so now and then it meets the same copy.',
    'Work is log-normal, and each attempt draws its own: slowness is the server’s bad luck, and never the request’s size.',
    'A loser either is finished in full, or frees its worker at once and for nothing. Real servers lie between.',
    'Nothing fails or times out. Under a cap, each call earns that share of a hedge, and up to ten can be saved.',
    'Both runs have the same 20,000 calls or so. One that is unanswered at the end counts as long as it has waited.',
  ],
  random: true,
  heavy: true,

  run: runHedging,

  finding({ plain, hedged, isOverloaded }, p) {
    const [before, after] = [plain.p99Ms, hedged.p99Ms].map(formatDuration);
    const twice = `${formatPercent(hedged.hedgedPercent, 2)} of calls`;
    const throttle = p.throttle ? ' No call fails, so the throttle stops nothing.' : '';
    if (isOverloaded)
      return `Hedges overload the fleet: ${twice} go twice, and the p99, once ${before}, is ${after} and climbing.${throttle}`;
    const change =
      before === after
        ? `leaves the p99 at ${after}`
        : `${hedged.p99Ms < plain.p99Ms ? 'cuts' : 'raises'} the p99 from ${before} to ${after}`;
    return `Sending ${twice} twice ${change}.${throttle}`;
  },

  metrics: {
    p99Ms: { ...P99, better: 'lower', value: (r) => r.hedged.p99Ms },
    p999Ms: { ...P999, better: 'lower', value: (r) => r.hedged.p999Ms },
    p50Ms: { ...P50, better: 'lower', value: (r) => r.hedged.p50Ms },
    hedgedPercent: { ...HEDGED, better: 'lower', value: (r) => r.hedged.hedgedPercent },
    busyPercent: { ...BUSY, value: (r) => r.hedged.busyPercent },
  },

  columns: {
    run: { label: 'Run', unit: 'text' },
    p50Ms: P50,
    p95Ms: { label: 'p95', unit: 'ms' },
    p99Ms: P99,
    p999Ms: P999,
    hedgedPercent: HEDGED,
    busyPercent: BUSY,
  },
  rows: ({ plain, hedged }) =>
    Object.entries({ plain, hedged }).map(([run, { tail, ...summary }]) => ({ run, ...summary })),

  playback: (result, p) => ({ durationMs: raceMsOf(result, p), watchMs: 10_000, isSlowMoving: true }),

  listings: (_, p) => listingsOf(p),
});
