import { standardPairs } from '#sims/math/burn-rate.ts';
import { MINUTE_MS, MONTH_MS, SECOND_MS } from '#sims/math/time.ts';
import { sumOf } from '#sims/record/buckets.ts';
import { SHOP } from '#sims/scenarios/shop.ts';
import { bottleneckPerS, sizingOf } from '#sims/scenarios/system/capacity.ts';
import { pairWarnings, requireBudget } from '#topics/error-budget.ts';
import { formatDuration, formatPercent } from '#quantities/format.ts';
import { choice, count, duration, number, percent, toggle, type ValuesOf } from '#contract/params.ts';
import { delayWords, inSeconds, RECOVERED_MEANS, RECOVERS_AFTER } from '#topics/recovery.ts';
import { defineWidget } from '#contract/widget.ts';
import { TROUBLE_FROM_MS, WATCHED_AFTER_MS } from './bad-day.ts';
import { checklistOf, STEPS, type Step } from './checklist.ts';
import { effectOnCustomers, effectOnPage, type Effect } from './effects.ts';
import { objectiveFor, pageAfterMs, runDay, type Day } from './model.ts';

const STEP = { default: false, group: 'Steps', hidden: true };
const WINDOWS = 8;
const PASS_WITHIN_MS = 30 * SECOND_MS;

const params = {
  sli: toggle({ ...STEP, label: 'An SLI that counts late answers' }),
  alerts: toggle({ ...STEP, label: 'Burn-rate alerts' }),
  timeouts: toggle({ ...STEP, label: 'Timeouts and deadlines' }),
  retries: toggle({ ...STEP, label: 'Retries at one layer' }),
  queues: toggle({ ...STEP, label: 'Bounded queues' }),
  proxy: toggle({ ...STEP, label: 'A limit in the proxy' }),
  day: choice({
    label: 'The bad day',
    options: { sale: 'A sale', slow: 'Payments slows', hung: 'A few calls hang' },
    default: 'sale',
    group: 'Trouble',
  }),
  length: duration({
    label: 'Trouble lasts',
    default: MINUTE_MS,
    min: SECOND_MS,
    max: 5 * MINUTE_MS,
    slider: { min: 10 * SECOND_MS, max: 3 * MINUTE_MS, step: 10 * SECOND_MS },
    group: 'Trouble',
  }),
  burst: number({
    label: 'Traffic in the sale',
    unit: '×',
    default: 3,
    min: 1,
    max: 10,
    slider: { min: 1, max: 5, step: 0.25 },
    group: 'Trouble',
    usedWhen: { param: 'day', is: ['sale'] },
  }),
  retryErrors: toggle({
    label: 'The browser retries errors too',
    default: false,
    group: 'Settings',
    usedWhen: { param: 'retries', is: [false] },
  }),
  limit: count({
    label: 'Queue limit',
    default: 30,
    min: 0,
    max: 1e6,
    slider: { min: 1, max: 1000, step: 'log' },
    group: 'Settings',
    usedWhen: { param: 'queues', is: [true] },
  }),
  slo: percent({
    label: 'Target',
    default: 99.9,
    slider: { min: 99, max: 99.99, step: 'nines' },
    group: 'Settings',
  }),
};

export type Params = ValuesOf<typeof params>;

export interface Result extends Omit<Day, 'log'> {
  troubleFromMs: number;
  capacityPerS: number;
  passes: boolean;
  pageAfterMs: number | null;
  sliPercent: number | null;
  budgetSpentPercent: number;
  /** In the order of the steps. A partial result lacks the later ones. */
  effects: Effect[];
}

const WATCHING = { sli: true, alerts: true };

export default defineWidget({
  title: 'The recovery test',
  summary:
    'Tick off the defences on the whole shop, and rerun a bad day: who is served, who is paged, and whether it recovers.',
  version: 2,
  changes: {
    2: 'Recovery and pages are now timed to the second, and recovered means about as good as before the trouble.',
  },
  params,
  presets: {
    friday: { title: 'The shop as it was', params: {} },
    watching: { title: 'Measured and alerted, with no defences', params: WATCHING },
    hung: {
      title: 'Bounded queues, and calls that hang',
      params: { ...WATCHING, queues: true, proxy: true, day: 'hung' },
    },
    done: {
      title: 'Every step done',
      params: { ...WATCHING, timeouts: true, retries: true, queues: true, proxy: true },
    },
  },
  assumptions: [
    'The shop gets 40 requests a second at random, and its backend can carry 60. Each takes about 200 ms, and calls five services in turn.',
    'A customer’s browser waits 3 s. Until step 4, it then tries again at once, twice.',
    'The trouble starts at 1:00. The sale multiplies the traffic; “Payments slows” makes its work ten times longer; “A few calls hang” leaves 2% of calls to payments unanswered for ever.',
    'Before step 1, the alert reads the share of the frontend’s responses that are 5xx. After it, the share of customers’ requests that fail or get no answer in time.',
    'Before step 2, the alert is “above 1% for five minutes”. After it, the two burn-rate pages, following a spotless history. The run is too short for the ticket to matter.',
    'Step 3 gives each call a timeout (payments 1 s, the backend 2 s, the rest 150 to 350 ms) and passes the browser’s deadline on. A request that runs out of time then gets an error, just before the browser would have given up.',
    'Step 4 moves the retries to the backend’s calls: two, with full jitter from 20 ms, a cap of 200 ms and a 10% budget. Every call is safe to repeat.',
    'Step 5 bounds every service’s queue and drops expired requests. Step 6 allows 24 calls in flight to the backend. Refusing is free.',
    'The words under a step compare this day with the same day, on the same arrivals, with only that step changed.',
    `${RECOVERED_MEANS} The test is passed if that takes at most 30 s.`,
    'The budget is that of 30 days at the normal rate.',
  ],
  random: true,
  heavy: true,

  run(p, seed, { progress, partial }): Result {
    requireBudget(p.slo);
    const day = runDay(p, seed, progress);
    const { sliPercent, budgetSpentPercent } = objectiveFor(day, p);
    const { log, ...shown } = day;
    const result: Result = {
      ...shown,
      troubleFromMs: TROUBLE_FROM_MS,
      capacityPerS: bottleneckPerS(sizingOf(SHOP)),
      passes: (day.recoveryMs ?? Infinity) <= PASS_WITHIN_MS,
      pageAfterMs: pageAfterMs(day, p),
      sliPercent,
      budgetSpentPercent: budgetSpentPercent!,
      effects: [],
    };
    partial(result);
    function effectOf(step: Step): Effect {
      const [done, undone] = [true, false].map((isDone) => ({ ...p, [step]: isDone })) as [Params, Params];
      return step in WATCHING
        ? effectOnPage(p[step], pageAfterMs(day, done), pageAfterMs(day, undone))
        : effectOnCustomers(p[step], runDay(done, seed, progress), runDay(undone, seed, progress));
    }
    return { ...result, effects: STEPS.map(effectOf) };
  },

  finding({ recoveryMs, ending, pageAfterMs, budgetSpentPercent, failed }) {
    if (failed === 0) return 'No request fails, and nobody is paged.';
    const shop =
      recoveryMs === null
        ? `${ending === 'down' ? 'is still down' : 'is still catching up'} ${formatDuration(WATCHED_AFTER_MS)} after the trouble`
        : `recovers ${delayWords(recoveryMs)}`;
    const when = pageAfterMs! > 0 ? `after ${formatDuration(pageAfterMs!)}` : 'before the trouble starts';
    const page = pageAfterMs === null ? 'nobody is paged' : `someone is paged ${when}`;
    return `The shop ${shop}. It spends ${formatPercent(budgetSpentPercent, 2)} of the month’s budget, and ${page}.`;
  },

  metrics: {
    failed: { label: 'Requests that failed', unit: 'count', better: 'lower', value: (r) => r.failed },
    recoversAfterS: { ...RECOVERS_AFTER, value: (r) => inSeconds(r.recoveryMs) },
    pagesAfterS: { label: 'Pages after', unit: 's', value: (r) => inSeconds(r.pageAfterMs) },
    budgetSpent: { label: 'Budget spent', unit: '%', better: 'lower', value: (r) => r.budgetSpentPercent },
    sli: { label: 'SLI over the run', unit: '%', ifNull: 'none', better: 'higher', value: (r) => r.sliPercent },
    errors: { label: '5xx responses', unit: 'count', value: (r) => sumOf(r.responses.bad) },
    served: { label: 'Requests served', unit: 'count', better: 'higher', value: (r) => sumOf(r.callers.good) },
    defences: {
      label: 'Defences, of steps 3 to 6',
      unit: 'count',
      value: (_, p) => STEPS.filter((step) => p[step] && !(step in WATCHING)).length,
    },
  },

  columns: {
    from: { label: 'From', unit: 's' },
    goodput: { label: 'Served in time', unit: '/s' },
    late: { label: 'No answer in time', unit: '/s' },
    failed: { label: 'Given an error', unit: '/s' },
    errors: { label: '5xx at the frontend', unit: '/s' },
  },

  rows({ callers, late, responses, bucketMs }) {
    const edge = (window: number): number => Math.round((window * late.length) / WINDOWS);
    return Array.from({ length: WINDOWS }, (_, window) => {
      const [from, until] = [edge(window), edge(window + 1)];
      const perS = (counts: number[]): number => (sumOf(counts, from, until) * SECOND_MS) / ((until - from) * bucketMs);
      return {
        from: (from * bucketMs) / SECOND_MS,
        goodput: perS(callers.good),
        late: perS(late),
        failed: perS(callers.bad) - perS(late),
        errors: perS(responses.bad),
      };
    });
  },

  notices: (_, p) => (p.alerts ? pairWarnings(standardPairs(), p.slo, MONTH_MS) : []),

  listings: (_, p) => [{ title: 'The checklist, as Markdown', code: checklistOf(p), filename: 'checklist.md' }],
});
