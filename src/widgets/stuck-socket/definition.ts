import { MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatCount, formatDuration, plural } from '#quantities/format.ts';
import { listings } from './listings.ts';
import { runLoadTest, type Result } from './model.ts';
import { params, type Params } from './params.ts';
import { shownMs } from './span.ts';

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

function callFinding({ attempts, ending, callMs, backoffMs }: Result): string {
  if (ending === 'hangs') return 'With no timeout, the call never ends and no retry is ever made.';
  const ends = `The call ${ending === 'answered' ? 'succeeds' : 'fails'} after ${formatDuration(callMs)}`;
  if (attempts.length === 1) return `${ends}, on its only attempt.`;
  return `${ends} and ${attempts.length} attempts; the waits between them account for ${formatDuration(backoffMs)}.`;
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

  run: runLoadTest,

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

  rows: ({ attempts }) =>
    attempts.map(({ backoffMs, fromMs, untilMs, outcome }, index) => ({
      attempt: index + 1,
      backoffMs,
      lastsMs: outcome === 'hangs' ? null : untilMs - fromMs,
      outcome,
    })),

  playback: (r, p) => ({
    durationMs: shownMs(r),
    watchMs: 20 * SECOND_MS,
    isSlowMoving: true,
    openAtMs: p.show === 'counter' ? Math.min(shownMs(r), r.sendingMs + MINUTE_MS) : undefined,
  }),

  listings: (_, p) => listings(p),
});
