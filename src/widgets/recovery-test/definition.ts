import { standardPairs } from '#sims/math/burn-rate.ts';
import { MONTH_MS, SECOND_MS } from '#sims/math/time.ts';
import { sumOf } from '#sims/record/buckets.ts';
import { resampleBy } from '#sims/record/resample.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatDuration, formatPercent } from '#quantities/format.ts';
import { pairWarnings } from '#topics/error-budget.ts';
import { delayWords, inSeconds, RECOVERED_MEANS, RECOVERS_AFTER } from '#topics/recovery.ts';
import { WATCHED_AFTER_MS } from './bad-day.ts';
import { checklistOf, STEPS } from './checklist.ts';
import { runRecoveryTest, WATCHING } from './model.ts';
import { params } from './params.ts';

const WINDOWS = 8;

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

  run: runRecoveryTest,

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
    return resampleBy(late, WINDOWS, (_, from, until) => {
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
