// One line on each service, call and event, for the lists that lead to them.
import { formatCount, formatDuration, formatNumber, formatPercent, plural } from '#quantities/format.ts';
import { momentWords } from '../scenario/clock.ts';
import { EVENT_KINDS, hitsService, type EventKind } from '../scenario/event-kinds.ts';
import { nameOf } from '../scenario/event-names.ts';
import type { Params } from '../scenario/params.ts';
import type { CallRow, EventRow, ServiceRow } from '../scenario/rows.ts';
import { extrasFor, hasExtra, type Offered } from './extras.ts';

const line = (pieces: (string | false)[]): string => pieces.filter(Boolean).join(' · ');

function extraTitles(row: ServiceRow | CallRow, said: string[]): string[] {
  return extrasFor(row)
    .filter((extra) => hasExtra(row, extra) && !said.includes(extra.cells[0]!))
    .map(({ title }) => title.toLowerCase());
}

export function serviceLine(row: ServiceRow): string {
  const copies = row.copies > 1 ? `${formatCount(row.copies)} × ` : '';
  return line([copies + plural(row.workers, 'worker'), formatDuration(row.work), ...extraTitles(row, ['p99'])]);
}

export function callLine(row: CallRow): string {
  return line([
    row.share < 100 && `on ${formatPercent(row.share)}`,
    row.times > 1 && `${row.times} times`,
    row.timeout < Infinity ? `${formatDuration(row.timeout)} timeout` : 'no timeout',
    row.retries > 0 && plural(row.retries, 'retry', 'retries'),
    ...extraTitles(row, ['share', 'times']),
  ]);
}

export function eventTitle(event: EventRow): string {
  const { title } = EVENT_KINDS[event.kind];
  return event.service && hitsService(event) ? `${event.service}: ${title.toLowerCase()}` : title;
}

export function eventLine(event: EventRow, p: Params): string {
  const { cells } = EVENT_KINDS[event.kind];
  const name = nameOf(event, p.events);
  return line([
    name && `“${name}”`,
    `at ${momentWords(event.from, p)}`,
    'length' in cells && (event.length < Infinity ? `for ${formatDuration(event.length)}` : 'for good'),
    'factor' in cells && `${formatNumber(event.factor)}×`,
    'share' in cells && event.share < 100 && formatPercent(event.share),
  ]);
}

export const KIND_WORDS: Record<EventKind, Omit<Offered, 'title'>> = {
  slow: {
    about: 'A service’s own work takes several times as long.',
    chapter: 'slow-is-worse-than-dead#two-ways-to-break-a-database',
  },
  burst: {
    about: 'More requests arrive for a while.',
    chapter: 'busy-and-serving-nobody#thirty-seconds-in-seventy-five-out',
  },
  ramp: { about: 'The traffic climbs, and stays there.', chapter: 'busy-and-serving-nobody#how-close-is-the-edge' },
  refusing: {
    about: 'A service turns calls away at once.',
    chapter: 'slow-is-worse-than-dead#two-ways-to-break-a-database',
  },
  silent: { about: 'Calls to a service are never answered.', chapter: 'slow-is-worse-than-dead#limit-the-wait' },
  errors: { about: 'Calls to a service fail at once.', chapter: 'asking-again#retries-multiply' },
  restart: { about: 'A service loses all that it holds, a cache too, and is down for a while.' },
  pause: { about: 'Requests wait outside, and then arrive together.', chapter: 'asking-again#the-herd' },
  flush: {
    about: 'Cached answers are lost, and the service stays up.',
    chapter: 'borrowed-capacity#a-cache-that-cannot-refill',
  },
  change: { about: 'Any setting takes another value for a while.' },
  block: {
    about: 'Requests are turned away at the door, and count as bad.',
    chapter: 'getting-back-up#how-far-down-how-fast-back',
  },
  admit: {
    about: 'Blocked traffic returns in steps, or as a ramp.',
    chapter: 'getting-back-up#how-far-down-how-fast-back',
  },
  add: { about: 'More pods, hosts or replicas of a service.', chapter: 'getting-back-up#restart-it-or-add-more' },
  reboot: {
    about: 'Copies lose their queues, and are down for a while.',
    chapter: 'getting-back-up#restart-it-or-add-more',
  },
  purge: {
    about: 'All that waits in a service is thrown away.',
    chapter: 'getting-back-up#how-far-down-how-fast-back',
  },
  set: { about: 'A timeout, a limit or any other setting takes a new value for good.' },
};
