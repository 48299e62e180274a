// An author's own words for an event. Several events may be one thing that happened, and then have one name.
import { isResponse } from './event-kinds.ts';
import type { EventRow } from './rows.ts';

const startTogether = (a: EventRow, b: EventRow): boolean => a.from === b.from && isResponse(a) === isResponse(b);

const sharesName = (a: EventRow, b: EventRow): boolean => a.tag !== '' && a.tag === b.tag && startTogether(a, b);

/** Empty if it has none. */
export function nameOf(event: EventRow, events: readonly EventRow[]): string {
  const named = [event, ...events.filter((other) => sharesName(event, other))];
  return named.map(({ called }) => called.trim()).find(Boolean) ?? '';
}

/** Each under the name that it shares, and of those with one name and one start only the first. */
export function namedOnce(some: readonly EventRow[], events: readonly EventRow[]): EventRow[] {
  const named = some.map((event) => ({ ...event, called: nameOf(event, events) }));
  return named.filter(
    (event) =>
      !event.called || named.find((other) => other.called === event.called && startTogether(event, other)) === event,
  );
}

/** Whether a figure draws the two as one. */
export function areCompanions(a: EventRow, b: EventRow, events: readonly EventRow[]): boolean {
  const name = nameOf(a, events);
  return a === b || sharesName(a, b) || (name !== '' && name === nameOf(b, events) && startTogether(a, b));
}

export function withName(events: readonly EventRow[], index: number, called: string): EventRow[] {
  return events.map((event, at) =>
    at === index ? { ...event, called } : sharesName(event, events[index]!) ? { ...event, called: '' } : event,
  );
}
