import { checkAttempts, Refusal } from '#sims/kernel/limits.ts';
import { power } from '#sims/kernel/portable.ts';
import { sumOf } from '#sims/record/buckets.ts';
import { formatDuration, formatPercent } from '#quantities/format.ts';
import { choice, count, duration, number, percent, rate, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';
import { LABELS } from './budgets.ts';
import { listingsFor } from './listings.ts';
import { FAULT, RUN_MS, runTrial, type Trial } from './model.ts';

const TIME = { min: 1, max: RUN_MS, slider: { min: 10, max: 1000, step: 'log' } } as const;

const params = {
  failure: percent({
    label: 'Attempts that fail',
    default: 50,
    slider: { min: 0, max: 100, step: 1 },
    group: 'Server',
  }),
  baseline: percent({ label: 'Normally failing', default: 1, slider: { min: 0, max: 10, step: 1 }, group: 'Server' }),
  latency: duration({ ...TIME, label: 'Time to answer', default: 50, group: 'Server' }),
  rate: rate({
    label: 'Requests',
    default: 100,
    min: 1,
    max: 1e6,
    slider: { min: 5, max: 500, step: 'log' },
    group: 'Client',
  }),
  retries: count({ label: 'Retries', default: 3, min: 0, max: 100, slider: [0, 1, 2, 3, 4], group: 'Client' }),
  base: duration({ ...TIME, label: 'First wait', default: 100, group: 'Client' }),
  cap: duration({
    ...TIME,
    label: 'Longest wait',
    default: 1000,
    slider: { min: 200, max: 20_000, step: 'log' },
    group: 'Client',
  }),
  budget: choice({ label: 'Budget', options: LABELS, default: 'grpc', group: 'Budget' }),
  tokens: count({
    label: 'gRPC’s tokens',
    default: 10,
    min: 1,
    max: 1000,
    slider: { min: 5, max: 1000, step: 'log' },
    group: 'Budget',
  }),
  ratio: number({
    label: 'gRPC’s refill per success',
    default: 0.1,
    min: 0.001,
    max: 10,
    slider: [0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1],
    group: 'Budget',
  }),
  percent: percent({ label: 'Envoy’s share', default: 20, slider: { min: 0, max: 100, step: 5 }, group: 'Budget' }),
  others: choice({
    label: 'Other budgets',
    options: { hidden: 'Hidden', shown: 'Shown' },
    default: 'shown',
    group: 'Budget',
  }),
};

export type Params = ValuesOf<typeof params>;

export interface Result extends Trial {
  all: (Pick<Trial, 'load' | 'success'> & { budget: Params['budget']; label: string })[];
  outageLoad: number | null;
  fault: typeof FAULT;
}

function waitsFinding({ retries, base, cap }: Params): string {
  const ceilingsMs = Array.from({ length: retries }, (_, retry) => Math.min(cap, base * power(2, retry)));
  return retries > 0 ? ` One request’s waits come to at most ${formatDuration(sumOf(ceilingsMs))}.` : '';
}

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

  run(p, seed, { progress }): Result {
    if (p.cap < p.base) throw new Refusal('“Longest wait” is shorter than “First wait”. Change one.');
    if (Number(p.ratio.toFixed(3)) !== p.ratio)
      throw new Refusal('gRPC keeps three decimals of its refill per success. Round it.');
    checkAttempts(((p.rate * RUN_MS) / 1000) * (7 + 2 * p.retries), 'Lower the requests or the retries.');
    const chosen = runTrial(p, seed);
    const all = (Object.keys(LABELS) as Params['budget'][]).map((budget, index) => {
      progress((index + 1) / 7);
      const { load, success } = budget === p.budget ? chosen : runTrial({ ...p, budget }, seed, FAULT.untilMs);
      return { budget, label: LABELS[budget], load, success };
    });
    const outage = p.failure === 100 ? chosen : runTrial({ ...p, failure: 100 }, seed, FAULT.untilMs);
    return { ...chosen, all, outageLoad: outage.load, fault: FAULT };
  },

  finding({ load, success }, p) {
    if (load === null || success === null) return 'No request ends in the last 20 s of the fault.';
    const who = p.budget === 'none' ? 'a count alone' : `${LABELS[p.budget]}’s budget`;
    return `When ${formatPercent(p.failure)} of attempts fail, ${who} sends ${load.toFixed(2)}× the load and serves ${formatPercent(success, 2)} of requests.${waitsFinding(p)}`;
  },

  metrics: {
    load: { label: 'Load in the fault', unit: '×', ifNull: 'none', better: 'lower', value: (r) => r.load },
    success: { label: 'Requests that succeed', unit: '%', ifNull: 'none', better: 'higher', value: (r) => r.success },
    outageLoad: {
      label: 'Load if every attempt failed',
      unit: '×',
      ifNull: 'none',
      better: 'lower',
      value: (r) => r.outageLoad,
    },
  },
  columns: {
    budget: { label: 'Budget', unit: 'text' },
    load: { label: 'Load', unit: '×', ifNull: 'none' },
    success: { label: 'Requests that succeed', unit: '%', ifNull: 'none' },
  },
  rows: ({ all }) => all.map(({ budget, load, success }) => ({ budget, load, success })),
  playback: () => ({ durationMs: RUN_MS, watchMs: RUN_MS / 3, openAtMs: 12_000, stepMs: 250 }),
  listings: (_, p) => listingsFor(p),
});
