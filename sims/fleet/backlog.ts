// The call only enqueues, and its caller is answered at once. The request is good only if its message is done within
// `due`; in a chain of backlogs, only the first counts. The call's timeout and retries are the consumers', and they
// outlive the sender's restarts.
//
// As in SQS, a message that is taken stays hidden until its visibility ends, and is then delivered again. A late
// success still deletes it, and duplicates that have started run on. A consumer rests for about a second after a
// failure. Use `paused` to stop the consumers, since `consumers=0` makes the call direct again. A run may hold 5
// million messages.
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../math/time.ts';
import { definePart } from '../scenarios/system/part.ts';
import { BacklogModel } from './backlog-model.ts';
import { inWords } from './in-words.ts';
import { factorLeaving } from './sample.ts';

const MOST_CONSUMERS = 10_000_000;
/** A scaled run keeps this many, so that the luck of one message does not decide how soon the next is taken. */
const FEWEST_CONSUMERS = 40;
const FEWEST_HELD = 50;
const RETENTION_MS = 4 * DAY_MS;

export const backlog = definePart({
  name: 'backlog',
  on: 'call',
  title: 'Backlog',
  about: 'The call only leaves a message, and consumers make the real call later.',
  chapter: 'getting-back-up#an-hour-down-four-hours-late',
  layer: 2,
  settings: {
    consumers: {
      label: 'Consumers',
      hint: 'Each works on one message at a time.',
      default: 0,
      min: 0,
      max: MOST_CONSUMERS,
      counts: 'requests',
    },
    dueMs: {
      label: 'Due within',
      hint: 'A request is good only if its message is done by then.',
      default: MINUTE_MS,
      min: 1,
      max: DAY_MS,
    },
    visibilityMs: {
      label: 'Visibility timeout',
      hint: 'A message that is not done by then is delivered again.',
      default: 30 * SECOND_MS,
      min: 10,
      max: 12 * HOUR_MS,
    },
    heartbeat: { label: 'Heartbeats', hint: 'A message stays hidden while its consumer works on it.', default: false },
    deliveries: {
      label: 'Most deliveries',
      hint: 'After these, a message is a dead letter.',
      default: Infinity,
      none: 'no limit',
      min: 1,
      max: 1000,
    },
    retentionMs: {
      label: 'Retention',
      hint: 'An older message is dropped.',
      default: RETENTION_MS,
      min: 1,
      max: 14 * DAY_MS,
    },
    order: { label: 'Order', default: 'oldest', options: { oldest: 'Oldest first', newest: 'Newest first' } },
    depth: {
      label: 'Most messages',
      hint: 'Past this, the call is refused.',
      default: Infinity,
      none: 'no limit',
      min: 1,
      max: 1e10,
      counts: 'requests',
    },
    paused: { label: 'Consumers paused', hint: 'Messages are still taken, and none is delivered.', default: false },
  },
  readings: {
    backlog: { label: 'Messages not done', unit: 'count', counts: 'requests' },
    age: { label: 'Age of the oldest waiting', unit: 'ms' },
    redelivered: { label: 'Delivered again', unit: '/s', counts: 'requests' },
    deadLetters: { label: 'Dead letters', unit: '/s', counts: 'requests' },
    expired: { label: 'Messages expired', unit: '/s', counts: 'requests' },
  },
  suggest: ({ to }) => ({ consumers: Math.min(MOST_CONSUMERS, to.copies * to.workers) }),
  words(rules, show) {
    const more = inWords([
      rules.paused && 'paused',
      rules.order === 'newest' && 'newest first',
      rules.heartbeat ? 'with heartbeats' : `delivered again after ${show('visibilityMs')}`,
      rules.deliveries < Infinity && `deliveries limited to ${show('deliveries')}`,
      rules.retentionMs !== RETENTION_MS && `kept for ${show('retentionMs')}`,
      rules.depth < Infinity && `at most ${show('depth')} held`,
    ]);
    const consumers = `${show('consumers')} consumer${rules.consumers === 1 ? '' : 's'}`;
    return `leaves a message for ${consumers}, due within ${show('dueMs')} (${more})`;
  },
  shares: () => ({ sent: 1, awaited: 0 }),
  finest: ({ consumers, depth }) => ({
    all: Math.min(factorLeaving(FEWEST_CONSUMERS, consumers), factorLeaving(FEWEST_HELD, depth)),
  }),
  fixes: {
    heartbeat: {
      title: 'Send heartbeats',
      sets: 'A message is not delivered again while a consumer works on it.',
      rules: ({ consumers, heartbeat }) => consumers > 0 && !heartbeat && { heartbeat: true },
    },
    newestFirst: {
      title: 'Take the newest message first',
      sets: 'Old messages wait until the consumers have time to spare.',
      rules: ({ consumers, order }) => consumers > 0 && order === 'oldest' && { order: 'newest' as const },
    },
    expireMessages: {
      title: 'Expire old messages',
      sets: 'A message is dropped once half of the time in which it is due has gone.',
      isOptional: true,
      rules: ({ consumers, dueMs, retentionMs }) =>
        consumers > 0 && retentionMs > dueMs / 2 && { retentionMs: Math.ceil(dueMs / 2) },
    },
  },

  attach: (site, rules) => new BacklogModel(site, rules),
});
