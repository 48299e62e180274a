import { power } from '#sims/kernel/portable.ts';
import { sumOf } from '#sims/record/buckets.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatDuration, formatPercent } from '#quantities/format.ts';
import { listingsFor } from './listings.ts';
import { compareBudgets } from './model.ts';
import { LABELS, params, RUN_MS, type Params } from './params.ts';

function waitsFinding({ retries, base, cap }: Params): string {
  const ceilingsMs = Array.from({ length: retries }, (_, retry) => Math.min(cap, base * power(2, retry)));
  return retries > 0 ? ` One request’s waits come to at most ${formatDuration(sumOf(ceilingsMs))}.` : '';
}

const LOAD = { unit: '×', ifNull: 'none', better: 'lower' } as const;

export default defineWidget({
  title: 'Retry budgets',
  summary: 'Raise the failure rate under a fixed count and five real budgets: tokens drain, and the load stays down.',
  version: 1,
  params,
  presets: {
    count: { title: 'A count alone, in a total outage', params: { budget: 'none', failure: 100, others: 'hidden' } },
    bucket: { title: 'gRPC’s bucket drains', params: { rate: 10, failure: 20, others: 'hidden' } },
    compared: { title: 'Five budgets compared', params: { budget: 'finagle' } },
  },
  assumptions: [
    'One client sends requests at random for a minute. From 10 s to 40 s each attempt fails with the chosen probability, independently of the others.',
    'The server’s failures do not depend on its load. When they do, retries make the fault worse and a budget is worth more.',
    'Every budget gets the same requests, count of retries and full jitter, so only the budget differs. Each is asked before the wait.',
    'Load and success are measured over the requests that end in the last 20 s of the fault, when savings have run out.',
    'Finagle and Google start with no history. Google’s two-minute window is our choice. AWS pays the 14 tokens of a transient error.',
  ],
  random: true,

  run: compareBudgets,

  finding({ load, success }, p) {
    if (load === null || success === null) return 'No request ends in the last 20 s of the fault.';
    const who = p.budget === 'none' ? 'a count alone' : `${LABELS[p.budget]}’s budget`;
    return `When ${formatPercent(p.failure)} of attempts fail, ${who} sends ${load.toFixed(2)}× the load and serves ${formatPercent(success, 2)} of requests.${waitsFinding(p)}`;
  },

  metrics: {
    load: { label: 'Load in the fault', ...LOAD, value: (r) => r.load },
    success: { label: 'Requests that succeed', unit: '%', ifNull: 'none', better: 'higher', value: (r) => r.success },
    outageLoad: { label: 'Load if every attempt failed', ...LOAD, value: (r) => r.outageLoad },
  },
  columns: {
    budget: { label: 'Budget', unit: 'text' },
    load: { label: 'Load', unit: '×', ifNull: 'none' },
    success: { label: 'Requests that succeed', unit: '%', ifNull: 'none' },
  },
  rows: ({ all }) => all,
  playback: () => ({ durationMs: RUN_MS, watchMs: RUN_MS / 3, openAtMs: 12_000, stepMs: 250 }),
  listings: (_, p) => listingsFor(p),
});
