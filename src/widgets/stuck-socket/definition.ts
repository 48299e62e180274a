import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { formatCount, formatDuration, plural } from '#quantities/format.ts';
import { choice, count, duration, percent, rate, toggle, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';
import { listings } from './listings.ts';
import { runLoadTest, type Result } from './model.ts';
import { shownMs } from './span.ts';

const TRIES = { min: 0, max: 20, slider: { min: 0, max: 11, step: 1 } };

const params = {
  timeout: duration({
    label: 'Timeout',
    default: 2 * MINUTE_MS,
    none: 'none',
    min: 25,
    max: HOUR_MS,
    slider: [100, 250, 500, 1000, 2000, 5000, 10_000, 30_000, 60_000, 120_000, 300_000],
    group: 'Client',
  }),
  retries: count({ ...TRIES, label: 'Retries', default: 10, group: 'Client' }),
  base: duration({
    label: 'First wait',
    default: 50,
    min: 1,
    max: MINUTE_MS,
    slider: [10, 25, 50, 100, 250, 500],
    group: 'Client',
  }),
  jitter: toggle({
    label: 'Jitter',
    hint: 'Each wait is a random part of its ceiling.',
    default: true,
    group: 'Client',
  }),
  stalls: count({ ...TRIES, label: 'Bad attempts in a row', default: 2, group: 'Network' }),
  fault: choice({
    label: 'A bad attempt',
    options: { silent: 'Hears nothing', errors: 'Fails at once' },
    default: 'silent',
    group: 'Network',
  }),
  share: percent({
    label: 'Unlucky updates',
    hint: 'The default leaves the reported 511 of 60,000 missing.',
    default: 0.852,
    slider: [0.00001, 0.001, 0.01, 0.1, 0.5, 0.852, 2, 5],
    group: 'Network',
  }),
  updates: count({
    label: 'Updates',
    default: 60_000,
    min: 1,
    max: 1e6,
    slider: [6000, 60_000, 120_000],
    group: 'Test',
  }),
  rate: rate({ label: 'Rate', default: 3000, min: 1, max: 1e6, slider: [300, 1000, 3000, 10_000], group: 'Test' }),
  show: choice({ label: 'Show', options: { counter: 'The counter', call: 'One call', both: 'Both' }, default: 'both' }),
};

export type Params = ValuesOf<typeof params>;

const lostOf = (r: Result): number => (r.ending === 'answered' ? 0 : r.sentMs.length);

function counterFinding(r: Result, p: Params): string {
  const lost = lostOf(r);
  const stops = `The counter stops at ${formatCount(p.updates - lost)}`;
  if (lost > 0 && r.ending === 'hangs') return `${stops} for good, and no error is ever raised.`;
  if (lost > 0) return `${stops}, and the log shows ${plural(lost, r.ending === 'error' ? 'error' : 'timeout')}.`;
  const completes = `reaches ${formatCount(p.updates)} after ${formatDuration(r.settledMs)}`;
  return r.endedMs[0]! > r.sendingMs
    ? `The counter stalls at ${formatCount(p.updates - r.sentMs.length)} with no error, and ${completes}.`
    : `Sending takes ${formatDuration(r.sendingMs)}, and the counter ${completes}.`;
}

function callFinding({ tries, ending, callMs, backoffMs }: Result): string {
  if (ending === 'hangs') return 'With no timeout, the call never ends and no retry is ever made.';
  const ends = `The call ${ending === 'answered' ? 'succeeds' : 'fails'} after ${formatDuration(callMs)}`;
  if (tries.length === 1) return `${ends}, on its only attempt.`;
  return `${ends} and ${tries.length} attempts; the waits between them account for ${formatDuration(backoffMs)}.`;
}

export default defineWidget({
  title: 'The five-minute call',
  summary: 'A counter stalls just short of its total with no error. Account for the minutes of one call.',
  version: 1,
  params,
  presets: {
    counter: { title: 'The counter stops short', params: { show: 'counter' } },
    suspect: {
      title: 'Ten retries, each failing at once',
      params: { show: 'call', fault: 'errors', stalls: 10, jitter: false },
    },
    unmasked: { title: 'Retries off, to see the error', params: { retries: 0 } },
    cause: { title: 'Two silent sockets', params: { show: 'call' } },
    fixed: { title: 'A 5 s timeout', params: { timeout: 5 * SECOND_MS } },
  },
  assumptions: [
    'Reported: 60,000 updates at 3,000 a second, healthy calls of 5 to 20 ms, ten retries from 50 ms, and a 2-minute timeout.',
    'Assumed: each update is one call, and every unlucky call meets the same number of bad attempts in a row.',
    'A bad attempt never reaches the table, so a retry never counts an update twice. A real timeout gives no such promise.',
    'The wait before retry n, counted from 0, is up to the first wait × 2^n, with no cap.',
    'A stalled call holds up no other, and healthy updates are counted as they are sent.',
  ],
  random: true,

  run: (p, seed): Result => runLoadTest(p, seed),

  finding: (r, p) => (p.show === 'call' ? callFinding(r) : counterFinding(r, p)),

  metrics: {
    callS: {
      label: 'One unlucky call lasts',
      unit: 's',
      ifNull: 'for ever',
      better: 'lower',
      value: (r) => (r.ending === 'hangs' ? null : r.callMs / SECOND_MS),
    },
    backoffCeilingS: {
      label: 'Most that all the waits can take',
      unit: 's',
      value: (r) => r.backoffCeilingMs / SECOND_MS,
    },
    completeAfterS: {
      label: 'Counter complete after',
      unit: 's',
      better: 'lower',
      value: (r) => (lostOf(r) > 0 ? null : r.settledMs / SECOND_MS),
    },
    lost: { label: 'Updates never counted', unit: 'count', better: 'lower', value: lostOf },
  },

  columns: {
    attempt: { label: 'Attempt', unit: 'count' },
    backoffMs: { label: 'Wait before it', unit: 'ms' },
    lastsMs: { label: 'Lasts', unit: 'ms', ifNull: 'for ever' },
    outcome: { label: 'Outcome', unit: 'text' },
  },

  rows: ({ tries }) =>
    tries.map(({ backoffMs, fromMs, untilMs, outcome }, index) => ({
      attempt: index + 1,
      backoffMs,
      lastsMs: outcome === 'hangs' ? null : untilMs - fromMs,
      outcome,
    })),

  playback: (r, p) => ({
    durationMs: shownMs(r),
    watchMs: 20 * SECOND_MS,
    openAtMs: p.show === 'counter' ? Math.min(shownMs(r), r.sendingMs + MINUTE_MS) : undefined,
  }),

  listings: (_, p) => listings(p),
});
