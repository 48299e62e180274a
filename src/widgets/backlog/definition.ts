import { range } from 'd3-array';
import { MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { meanOf, peakOf } from '#sims/record/buckets.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatCount, formatDuration, plural } from '#quantities/format.ts';
import { listingsOf } from './listings.ts';
import { runBacklog, type Result } from './model.ts';
import { params } from './params.ts';
import { BUCKETS, CAPACITY_PER_S, SAMPLES, WORK_MS, WORKERS } from './plan.ts';

const inMinutes = (ms: number | null): number | null => (ms === null ? null : ms / MINUTE_MS);
const BUCKETS_A_ROW = 6;

function harmOf({ counts: { late, lost, repeats } }: Result): string {
  const harms = [
    `${plural(late, 'message is', 'messages are')} late`,
    lost > 0 && `${formatCount(lost)} never done`,
    repeats > 0 && `work is repeated ${plural(repeats, 'time')}`,
  ].filter(Boolean);
  return harms.length > 1 ? `${harms.slice(0, -1).join(', ')} and ${harms.at(-1)}` : `${harms[0]}`;
}

export default defineWidget({
  title: 'The outage after the outage',
  summary: 'Stop a queue’s consumers for an hour, and see how long new work goes on being late.',
  version: 1,
  params,
  presets: {
    hour: { title: 'An hour down, at 80%', params: {} },
    newest: { title: 'Newest first', params: { order: 'newest' } },
    redelivery: { title: 'Five times the consumers', params: { consumers: 100 } },
  },
  assumptions: [
    `Messages arrive at random (Poisson), and go on arriving through the outage. Each takes exactly ${formatDuration(WORK_MS)} of one of ${WORKERS} workers, so ${CAPACITY_PER_S} a second can be done.`,
    'A consumer takes one message, waits its turn for a worker with no timeout, and then deletes the message. Work never fails.',
    'As in SQS, a message that is not deleted within the visibility timeout is delivered again, and the first delivery carries on.',
    'The backlog has cleared when no message waits for its first consumer. New work is on time from the first of 20 messages in a row that are.',
    `The run stops after a day at most. The picture’s ages and layers come from ${SAMPLES} messages, sent at even moments.`,
  ],
  random: true,
  heavy: true,

  run: runBacklog,

  finding(result, p) {
    const { drainsAfterMs, isGrowing, durationMs, resumesMs } = result;
    const backlog =
      drainsAfterMs === null
        ? `is still ${isGrowing ? 'there, and not shrinking,' : 'draining'} ${formatDuration(durationMs - resumesMs)} later`
        : `takes ${formatDuration(drainsAfterMs)} to clear`;
    return `After ${formatDuration(p.outage)} down, the backlog ${backlog}. ${harmOf(result)}.`;
  },

  metrics: {
    drainsAfterMin: {
      label: 'Clears, after the outage’s end',
      unit: 'min',
      better: 'lower',
      value: (r) => inMinutes(r.drainsAfterMs),
    },
    freshAfterMin: {
      label: 'New work is on time, after the outage’s end',
      unit: 'min',
      better: 'lower',
      value: (r) => inMinutes(r.freshAfterMs),
    },
    longestWaitMin: {
      label: 'Longest wait of a message that was done',
      unit: 'min',
      better: 'lower',
      value: (r) => inMinutes(r.longestWaitMs),
    },
    deepest: { label: 'Deepest backlog', unit: 'count', better: 'lower', value: (r) => peakOf(r.depth) },
    late: { label: 'Late', unit: 'count', better: 'lower', value: (r) => r.counts.late },
    lost: { label: 'Expired or refused', unit: 'count', better: 'lower', value: (r) => r.counts.lost },
    repeats: { label: 'Work done again', unit: 'count', better: 'lower', value: (r) => r.counts.repeats },
    deadLetters: { label: 'Dead letters', unit: 'count', better: 'lower', value: (r) => r.counts.deadLetters },
  },

  columns: {
    from: { label: 'From', unit: 'min' },
    depth: { label: 'Messages not done', unit: 'count' },
    oldest: { label: 'Age of the oldest waiting', unit: 'min' },
  },
  rows: ({ depth, oldestS, durationMs }) =>
    range(0, BUCKETS, BUCKETS_A_ROW).map((at) => ({
      from: (at * durationMs) / BUCKETS / MINUTE_MS,
      depth: meanOf(depth, at, at + BUCKETS_A_ROW),
      oldest: (meanOf(oldestS, at, at + BUCKETS_A_ROW) * SECOND_MS) / MINUTE_MS,
    })),

  notices: ({ counts }, p) => [
    p.consumers < WORKERS + p.extra && 'There are fewer consumers than workers, so some workers have nothing to do.',
    counts.deadLetters > 0 &&
      `${plural(counts.deadLetters, 'message')} ran out of deliveries and became dead letters, though a slow consumer still had each in hand.`,
  ],

  playback: ({ durationMs, resumesMs }) => ({
    durationMs,
    watchMs: 24 * SECOND_MS,
    openAtMs: resumesMs + 0.35 * (durationMs - resumesMs),
    isSlowMoving: true,
  }),

  listings: (_, p) => listingsOf(p),
});
