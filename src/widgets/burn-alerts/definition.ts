import { tidy } from '#sims/math/decimal.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatDuration, formatNumber, plural } from '#quantities/format.ts';
import { pairWarnings } from '#topics/error-budget.ts';
import { watchIncident, type Result, type Timing } from './model.ts';
import { params } from './params.ts';

const inMinutes = (ms: number | null): number | null => (ms === null ? null : tidy(ms / MINUTE_MS));
const when = (ms: number): string => (ms === 0 ? 'from the start' : `after ${formatDuration(ms)}`);

function pairsVerdict({ page, rules: { ticket } }: Result): string {
  if (page.firesMs !== null) return verdictOf(page);
  return ticket.firesMs === null ? 'raises no alert' : `opens a ticket ${when(ticket.firesMs)}${again(ticket)}`;
}

const again = ({ times }: Timing): string => (times > 1 ? ` and ${plural(times - 1, 'more time')}` : '');

function verdictOf(timing: Timing): string {
  const { firesMs, clearsMs } = timing;
  if (firesMs === null) return 'stays silent';
  return `pages ${when(firesMs)}${again(timing)}${clearsMs === null ? ' and never stops' : ''}`;
}

export default defineWidget({
  title: 'Burn-rate alerts',
  summary: 'Shape an incident, slide the windows across it, and see who is woken, when, and for how long.',
  version: 2,
  changes: { 2: 'An incident that goes on for longer than the period now costs what it spends in one period.' },
  params,
  presets: {
    'old-rule': { title: 'One threshold', params: { errors: 1.2, length: 6 * MINUTE_MS, lanes: 'old' } },
    windows: { title: 'A long window and a short one', params: { lanes: 'fast' } },
    blip: { title: 'A blip', params: { errors: 1.2, length: 6 * MINUTE_MS } },
    leak: { title: 'A slow leak', params: { errors: 0.5, length: 3 * DAY_MS, watch: 'ticket' } },
    outage: { title: 'A total outage', params: { errors: 100 } },
    flapping: {
      title: 'A fault that comes and goes',
      params: { errors: 30, length: 4 * MINUTE_MS, repeats: 8, gap: 8 * MINUTE_MS },
    },
  },
  assumptions: [
    'Traffic is steady, and heavy enough for the error ratio to be smooth.',
    'Before the incident the service has always run at the baseline, and it returns to it afterwards.',
    'Time is continuous. A real rule waits for the next scrape and the next evaluation, by default up to a minute each.',
    'The old rule sees the error ratio of the moment, with no averaging, and any dip restarts its clock.',
    'The windows are the same for any period. A factor is the share of the budget (2, 5 or 10%) × the period ÷ the long window.',
    'For an incident that repeats, firing is timed from the first start and clearing from the last end.',
  ],

  run: watchIncident,

  finding(result, p) {
    const { threshold, fast } = result.rules;
    const inPeriod = result.endMs > p.period ? ` in the worst ${formatDuration(p.period)}` : '';
    const cost = `This costs ${formatNumber(result.costPercent, 2)}% of the budget${inPeriod}.`;
    if (p.lanes === 'old') return `${cost} The rule ${verdictOf(threshold)}.`;
    if (p.lanes === 'all') return `${cost} Burn rate ${pairsVerdict(result)}; the old rule ${verdictOf(threshold)}.`;
    const lingers = fast.clearsMs ? `, and outlasts the errors by ${formatDuration(fast.clearsMs)}` : '';
    return `${cost} The alert ${verdictOf(fast)}${lingers}.`;
  },

  metrics: {
    pagesAfterMin: { label: 'Burn rate pages after', unit: 'min', value: (r) => inMinutes(r.page.firesMs) },
    pageClearsAfterMin: {
      label: 'The page outlasts the errors by',
      unit: 'min',
      better: 'lower',
      value: (r) => inMinutes(r.page.clearsMs),
    },
    cost: { label: 'Share of the budget', unit: '%', better: 'lower', value: (r) => r.costPercent },
  },

  columns: {
    alert: { label: 'Alert', unit: 'text' },
    threshold: { label: 'Error ratio above', unit: '%' },
    firesAfterMin: { label: 'Fires, from the start', unit: 'min' },
    clearsAfterMin: { label: 'Clears, from the end', unit: 'min' },
    firings: { label: 'Times it fires', unit: 'count' },
  },

  rows: ({ rules }) =>
    Object.values(rules).map(({ name, threshold, firesMs, clearsMs, firing }) => ({
      alert: name,
      threshold: tidy(threshold * 100),
      firesAfterMin: inMinutes(firesMs),
      clearsAfterMin: inMinutes(clearsMs),
      firings: firing.length,
    })),

  notices: ({ pairs, rules }, p) => [
    ...(p.lanes === 'old' ? [] : pairWarnings(pairs, p.slo, p.period)),
    Object.values(rules).some(({ firing }) => firing[0]?.fromMs === -Infinity) &&
      'The baseline alone keeps an alert firing, before the incident and after it.',
  ],

  playback: ({ shownMs, endMs }) => ({
    durationMs: shownMs,
    watchMs: 24 * SECOND_MS,
    openAtMs: endMs,
    isSlowMoving: true,
  }),
});
