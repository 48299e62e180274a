import { MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatCount, formatPercent } from '#quantities/format.ts';
import { listings } from './listings.ts';
import { simulate, type Lane, type Result, type State } from './model.ts';
import { brokenAs, params } from './params.ts';

/** Over the whole run, or among those that arrived in one state. Null if none was sent. */
function servedPercent({ tallies }: Lane, state?: State): number | null {
  const counted = state ? [tallies[state]] : Object.values(tallies);
  const total = (field: 'sent' | 'served'): number => counted.reduce((sum, tally) => sum + (tally?.[field] ?? 0), 0);
  return total('sent') > 0 ? (100 * total('served')) / total('sent') : null;
}

/** What a defence costs while the database is well, and whether Pay comes back. */
function healthyFinding({ before, after }: Lane): string {
  const shares = Object.entries({ 'before the trouble': before, 'after it has healed': after })
    .filter(([, { sent }]) => sent > 0)
    .map(([when, { sent, served }]) => `${formatPercent((100 * served) / sent, 2)} ${when}`);
  return shares.length > 0 ? ` Of Pay clicks, ${shares.join(' and ').replace('%', '% are served')}.` : '';
}

const statesOf = ({ health }: Result): State[] => [...new Set(health.map(({ is }) => is))];
const SHARE = { unit: '%', ifNull: 'none sent', better: 'higher' } as const;
const PAY = { label: 'Pay clicks served', ...SHARE };
const BROWSE = { label: 'Product pages served', ...SHARE };
const HEALTH = { label: 'Health checks passed', ...SHARE };

export default defineWidget({
  title: 'Threads held by a slow database',
  summary: 'A database that refuses breaks one feature. One that crawls takes every thread, and the whole service too.',
  version: 1,
  params,
  presets: {
    refusing: { title: 'The database refuses', params: { database: brokenAs('refusing') } },
    slow: { title: 'The database crawls', params: {} },
    timeout: { title: 'A generous timeout', params: { timeout: 5 * SECOND_MS } },
    bulkhead: { title: 'A bulkhead', params: { bulkhead: 2 } },
    both: {
      title: 'A timeout and a bulkhead, against silence',
      params: { timeout: 400, bulkhead: 3, database: brokenAs('silent') },
    },
  },
  assumptions: [
    'A Pay click holds a thread for one query. A product page or a health check holds one for 80 ms and never uses the database.',
    'Customers arrive at random. A health check comes every second, waits for a thread like any request, and fails after a second. Nothing acts on its result.',
    'A query takes from half to one and a half times the stated time. One that began while the database was slow stays slow; one sent into silence is never answered.',
    'The queue for threads has no limit, and the backend is not told when a customer leaves. Nobody retries.',
    'The database takes any number of queries at once, and abandoned ones do not slow it further.',
  ],
  random: true,

  run: simulate,

  finding(result) {
    const [pay, browse, health] = result.lanes as [Lane, Lane, Lane];
    const [worst = 'healthy'] = statesOf(result)
      .filter((state) => state !== 'healthy')
      .sort((a, b) => (servedPercent(browse, a) ?? 100) - (servedPercent(browse, b) ?? 100));
    const shares = [pay, browse].flatMap((lane, index) => {
      const percent = servedPercent(lane, worst);
      return percent === null ? [] : `${formatPercent(percent, 2)} of ${index ? 'product pages' : 'Pay clicks'}`;
    });
    const { sent = 0, served = 0 } = health.tallies[worst] ?? {};
    const checks =
      sent === served ? 'no health check fails' : `${formatCount(served)} of ${formatCount(sent)} health checks pass`;
    const customers = shares.length > 0 ? `${shares.join(' and ')} are served` : 'no customer arrives';
    return `While the database is ${worst}, ${customers}, and ${checks}.${worst === 'healthy' ? '' : healthyFinding(pay)}`;
  },

  metrics: {
    browseServed: { ...BROWSE, value: (r) => servedPercent(r.lanes[1]!) },
    payServed: { ...PAY, value: (r) => servedPercent(r.lanes[0]!) },
    healthPassed: { ...HEALTH, value: (r) => servedPercent(r.lanes[2]!) },
    deepestQueue: { label: 'Most waiting for a thread', unit: 'count', better: 'lower', value: (r) => r.deepestQueue },
  },

  columns: {
    state: { label: 'Arrived while the database was', unit: 'text' },
    pay: PAY,
    browse: BROWSE,
    health: HEALTH,
  },

  rows: (result) =>
    statesOf(result).map((state) => {
      const [pay = null, browse = null, health = null] = result.lanes.map((lane) => servedPercent(lane, state));
      return { state, pay, browse, health };
    }),

  playback({ health }, p) {
    const brokenAtMs = health.find(({ is }) => is !== 'healthy')?.fromMs ?? 0;
    return {
      durationMs: p.duration,
      watchMs: Math.min(p.duration, MINUTE_MS),
      openAtMs: Math.min(p.duration, brokenAtMs + 3.5 * SECOND_MS),
      stepMs: p.duration / 400,
    };
  },

  listings: (_, p) => listings(p),
});
